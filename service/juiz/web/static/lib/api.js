// Call the service. Paths are relative, so it may be served under a prefix.

import { h } from "./dom.js";
import { language, t } from "./settings.js";

/** `status` is 0 when no reply came. */
class Refusal extends Error {
  constructor(status, { message, code, field } = {}) {
    super(message ?? plainCause(status));
    Object.assign(this, { status, code, field });
  }

  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

function plainCause(status) {
  if (status === 0)
    return t("Sem conexão com o juiz. Tente de novo.", "No connection to the referee. Try again.");
  if (status === 413) return t("O arquivo é grande demais.", "The file is too large.");
  return t(
    `O servidor do juiz falhou (erro ${status}). Tente de novo.`,
    `The referee's server failed (error ${status}). Try again.`,
  );
}

export async function request(method, path, { json, body, token, query, signal } = {}) {
  const headers = {};
  if (json) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const url = `${path}?${new URLSearchParams({ language: language(), ...query })}`;
  const sent = fetch(url, { method, headers, body: json ? JSON.stringify(json) : body, signal });
  const reply = await sent.catch(() => Promise.reject(new Refusal(0)));
  if (reply.ok) return reply;
  throw new Refusal(reply.status, (await reply.json().catch(() => ({}))).error);
}

export async function call(method, path, options) {
  const reply = await request(method, path, options);
  if (reply.status === 204) return null;
  return reply.json().catch(() => Promise.reject(new Refusal(0)));
}

/** Saves the reply as a file, and resolves to it. */
export async function download(name, method, path, options) {
  const reply = await request(method, path, options);
  const href = URL.createObjectURL(await reply.blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return reply;
}

/** `AbortSignal.timeout`, which Safari 15 lacks. */
export function timeout(milliseconds) {
  const line = new AbortController();
  setTimeout(() => line.abort(), milliseconds);
  return line.signal;
}

export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
