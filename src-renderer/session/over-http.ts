import { BYTES, type Result } from '../../shared/base/transport.ts';

/** Runs a command of the browser host. `home` is the address of its page, which holds the launch's token. */
export async function callOverHttp(home: string, command: string, input: unknown): Promise<Result<unknown>> {
  const content =
    input instanceof Uint8Array
      ? { body: new Blob([input as Uint8Array<ArrayBuffer>], { type: BYTES }) }
      : { body: JSON.stringify({ input }) };
  return resultOf(await fetch(new URL(`api/${encodeURIComponent(command)}`, home), { method: 'POST', ...content }));
}

export async function resultOf(response: Response): Promise<Result<unknown>> {
  if (response.headers.get('Content-Type') !== BYTES) return (await response.json()) as Result<unknown>;
  return { ok: true, value: [new Uint8Array(await response.arrayBuffer())] };
}
