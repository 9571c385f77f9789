// The build that the cases run on: the addon, or `movetext/web` if MOVETEXT_WEB is set.

export const isWeb = Boolean(process.env.MOVETEXT_WEB);
export const mt = await import(isWeb ? "movetext/web" : "movetext");
if (isWeb) await mt.init();
