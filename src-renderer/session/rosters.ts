export const fetchRosters: (...given: unknown[]) => void = () => undefined;
export const fetchMissing = fetchRosters;
export const withRosters = (_: unknown, work: () => void): void => work();
