// A watch link whose room is not being streamed: the page comes back when the stream does.

const RETRY_MS = 3000;

async function returnIfStreamed() {
  const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (response?.ok) location.reload();
}

setInterval(returnIfStreamed, RETRY_MS);
