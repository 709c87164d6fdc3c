export function isRecordKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'Enter' && (ctrlKey || metaKey);
}

/** A page's handler for that key. An open dialog has the key to itself. */
export const onRecordKey =
  (record: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (isRecordKey(event) && !document.querySelector('dialog[open]')) record();
  };
