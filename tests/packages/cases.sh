# shellcheck shell=bash
# Each NAME.js that has a NAME.out prints it, byte for byte.

# shellcheck disable=SC2016 # The inner shell expands $0.
find /tmp/cases -name '*.out' -print0 | xargs --null --max-args 1 --max-procs "$(nproc)" sh -c '
  [ -e "${0%.out}.js" ] || exit 0
  if timeout 60 ciranda run "${0%.out}.js" </dev/null 2>/dev/null | cmp --silent - "$0"; then
    echo same
  else
    echo "differs: $0"
  fi' >/tmp/cases.log
! grep differs /tmp/cases.log || fail 'the cases above'
echo "$(grep --count same /tmp/cases.log) cases agree"

mkdir -p '/tmp/Área de trabalho'
echo 'console.log("não", new Date(0).getHours(), require("./vizinho é.js"))' >'/tmp/Área de trabalho/lição 1.cjs'
echo 'module.exports = "✓"' >'/tmp/Área de trabalho/vizinho é.js'
[[ $(TZ=America/Sao_Paulo ciranda run "$(to_own_path '/tmp/Área de trabalho/lição 1.cjs')") == 'não 0 ✓' ]] ||
  fail 'a path with spaces and accents'
[[ $(echo 'console.log("é")' | ciranda run -) == é ]] || fail 'standard input'
echo 'console.log("é")' >/tmp/input.js
[[ $(ciranda run - </tmp/input.js) == é ]] || fail 'standard input from a file'
echo 'for (let i = 0; i < 2e4; i++) console.log("a line", i)' >/tmp/chatty.js
[[ -z $({ ciranda run /tmp/chatty.js | head -1 >/dev/null; } 2>&1 || true) ]] || fail 'a reader that goes away'
[[ $(ciranda --language pt_BR --help) == Uso:*Comandos:* ]] || fail 'help in Portuguese'
