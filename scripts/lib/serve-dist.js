// Serves dist/ on this machine only. Usage: serve-dist.js PORT [FOLDER], where FOLDER is like /class/.

import { createServer } from "node:http";
import sirv from "sirv";

const [port = "8080", folder = "/"] = process.argv.slice(2);
const files = sirv("dist", { dev: true });

const server = createServer((request, response) => {
  if (!request.url?.startsWith(folder)) {
    response.writeHead(404).end();
    return;
  }
  request.url = request.url.slice(folder.length - 1);
  files(request, response);
});

server.on("error", (error) => {
  console.error(`Cannot serve on port ${port}: ${error.message}. Set PORT to use another.`);
  process.exitCode = 1;
});
server.listen(Number(port), "127.0.0.1", () => {
  console.log(`\nDungeon Game is at http://127.0.0.1:${port}${folder}  (Ctrl+C stops it)`);
});
