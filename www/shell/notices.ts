// LEGACY: use state/notices.ts.
export type NoticeOptions = { kind?: "warning" | "error"; action?: { label: string; run(): unknown } };
