# shellcheck shell=bash disable=SC2154
# The project's own tests of the limits and of pasted files, on the packaged program.

export CIRANDA_FOLDER=/tmp/bin
for test in limits pasted; do
  "test-$test" --keep-going "${skipped_limits[@]/#/-s=/limits/quick/}" >"/tmp/$test.log" ||
    fail "$(grep --extended-regexp '^(not ok|#.*should)' "/tmp/$test.log")"
  echo "$(grep '^ok' "/tmp/$test.log" | grep --count --invert-match SKIP) tests of $test pass"
done
