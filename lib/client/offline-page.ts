/**
 * What the service worker shows for a page that it has not kept. It needs no other file and knows no user.
 * It cannot send what waits, so it gives way to the real page as soon as the signal returns.
 */
export function offlinePage(playPath?: string): Response {
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>No signal</title>
<style>
  html { color-scheme: light dark; font: 1.125rem/1.5 system-ui, sans-serif; text-align: center }
  main { display: grid; gap: 1rem; max-width: 22rem; margin: 20vh auto 0; padding: 1rem }
  h1, p { margin: 0 }
  a { padding: .75rem; border: 2px solid CanvasText; border-radius: 1rem; color: inherit; font-weight: 700; text-decoration: none }
  a:first-of-type { background: CanvasText; color: Canvas }
</style>
<main>
  <h1>No signal</h1>
  <p>This page needs a connection.${playPath ? ' Your open clues are saved on this phone.' : ''}</p>
  ${playPath ? `<a href="${playPath}">Back to your hunt</a>` : ''}
  <a href="">Try again</a>
</main>
<script>
  ononline = () => location.reload();
  // A reload would cancel the way that was chosen.
  onbeforeunload = () => void (ononline = null);
</script>
</html>`;
  return new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } });
}
