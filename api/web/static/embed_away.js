// A board that is not public has no feed to tell of its return, so its frame keeps asking.

const ASK_MS = 5000;

setInterval(async () => {
  if (document.hidden) return;
  const reply = await fetch(location.href, { signal: AbortSignal.timeout(ASK_MS) }).catch(() => null);
  if (reply?.ok && reply.headers.has("Delvebook-Page")) location.reload();
}, ASK_MS);
