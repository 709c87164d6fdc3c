/** The few things that only the Electron shell can do. The user picks every path, in a native dialog. */
export interface Desktop {
  /** Resolves to null if the user cancels. */
  chooseFolder(): Promise<string | null>;
  /** Resolves to the file's path, or null if the user cancels. */
  saveFile(suggestedName: string, chunks: Uint8Array[]): Promise<string | null>;
  /** A laptop that sleeps leaves the phones out of touch. */
  keepAwake(isWanted: boolean): void;
  /** Saves the window's page as it would print. Resolves to the file's path, or null if the user cancels. */
  savePdf(suggestedName: string): Promise<string | null>;
}
