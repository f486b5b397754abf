# shellcheck shell=bash
# A fault in the order of loading shows only now and then, and more often on a busy machine.

echo 'console.log(1 + 1)' >/tmp/sum.js
seq 500 | xargs -I NUMBER --max-procs 4 timeout 30 ciranda run /tmp/sum.js >/tmp/starts.log || true
answers=$(grep --count '^2$' /tmp/starts.log)
((answers == 500)) || fail "only $answers of 500 starts answered"
echo '500 starts answered'
