import type { ServerResponse } from 'node:http';
import type { Refusal } from '@/lib/rules/refusal';
import type { Problem } from '@/lib/schemas/problem';

const RETRY_SECONDS = 3;

function answer(response: ServerResponse, status: 200 | 400 | 503, type: string, body: string): void {
  if (status === 503) response.setHeader('retry-after', RETRY_SECONDS);
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
}

export function answerHealthy(response: ServerResponse): void {
  answer(response, 200, 'application/json', JSON.stringify({ status: 'ok' }));
}

export function answerBadAddress(response: ServerResponse): void {
  const detail = 'That address is mangled. Copy the link again, whole.';
  const problem: Problem = {
    type: 'about:blank',
    title: 'Bad Request',
    status: 400,
    code: 'bad_address',
    detail,
  };
  answer(response, 400, 'application/problem+json', JSON.stringify(problem));
}

/** Answers for the app while it cannot: a browser gets a page that retries, a program gets a problem. */
export function answerUnavailable(response: ServerResponse, { code, message: detail }: Refusal): void {
  if (!response.req.headers.accept?.includes('text/html')) {
    const problem: Problem = { type: 'about:blank', title: 'Service Unavailable', status: 503, code, detail };
    return answer(response, 503, 'application/problem+json', JSON.stringify(problem));
  }
  const page = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Back in a moment</title>
<main style="font: 1.125rem/1.5 system-ui, sans-serif; max-width: 26rem; margin: 25vh auto; padding: 1.5rem">
<h1>Back in a moment</h1>
<p>${detail}</p>
<p>Nothing is lost, and this page reloads by itself.</p>
</main>`;
  response.setHeader('refresh', RETRY_SECONDS);
  answer(response, 503, 'text/html; charset=utf-8', page);
}
