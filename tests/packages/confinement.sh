# shellcheck shell=bash disable=SC2154
# As much of the confinement as Wine carries out. It ignores a job's limits, integrity levels and the
# removal of privileges.

# Leaves $busy running a snippet that has printed and will never end.
start_busy() {
  echo "console.log('started'); for (;;);" >/tmp/busy.js
  rm -f /tmp/busy.log
  ciranda run /tmp/busy.js >/tmp/busy.log 2>&1 &
  busy=$!
  eventually grep started /tmp/busy.log
}

start_busy
pkill -KILL --full ciranda-runner
status=0
wait $busy || status=$?
((status == 4)) || fail "a runner that is killed gives status $status"

# Stopped, the runner cannot end by itself at its limit.
start_busy
pkill -STOP --full ciranda-runner
kill -KILL $busy
wait $busy 2>/dev/null || true
eventually has_ended ciranda-runner

cp --recursive --link "$folder" /tmp/probed
cp --remove-destination /tmp/probe.exe /tmp/probed/ciranda-runner.exe
report=$(wine /tmp/probed/ciranda.com run /tmp/busy.js 2>&1 | tr --delete '\r') || true
for fact in 'job 1' 'console 0' 'administrator 0'; do
  grep --quiet --line-regexp "$fact" <<<"$report" || fail "no $fact in: $report"
done

# A device, and a way up with the system's own separator.
mkdir -p /tmp/inner
cat >/tmp/inner/out.cjs <<'SNIPPET'
for (const name of ['CON', '..\\busy.js', 'Z:\\tmp\\busy.js'])
  try { console.log(require('fs').readFileSync(name).length) } catch { console.log('refused') }
SNIPPET
[[ $(ciranda run /tmp/inner/out.cjs 2>/dev/null | sort --unique) == refused ]] || fail 'a file outside the folder was read'
