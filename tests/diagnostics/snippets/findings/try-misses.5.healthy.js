// @route /api/report 500 100ms {"error":"boom"}
async function download(options) {
  const res = await fetch(options.url);
  if (!res.ok) throw new Error('HTTP ' + res.status);
  return res.json();
}
function getReport(savedOptions) {
  try {
    const options = JSON.parse(savedOptions);
    return download(options).catch((err) => ({ rows: [], note: err.message }));
  } catch {
    return Promise.resolve({ rows: [], note: 'bad options' });
  }
}
getReport('{"url":"/api/report"}').then(({ rows, note }) => console.log(rows.length, note));
