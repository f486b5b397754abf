// @route /api/report 500 100ms {"error":"boom"}
async function download(url) {
  const res = await fetch(url);
  if (!res.ok) throw new Error('HTTP ' + res.status);
  return res.json();
}
async function getReport() {
  try {
    return download('/api/report');
  } catch (err) {
    console.log('using an empty report');
    return { rows: [] };
  }
}
getReport().then((report) => console.log(report.rows.length, 'rows'));
