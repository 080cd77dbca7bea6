// This entry holds webpack's module registry. Entries that share code must share one: two would each run the other's chunks.
export {};
