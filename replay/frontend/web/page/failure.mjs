/* What a page shows if it cannot start. The loader has this too, so it needs no other module. */

/** @param {unknown} error */
export function showFailure(error) {
  const [title, verdict] = navigator.language.startsWith("ru")
    ? ["Страница повреждена или браузер слишком старый", "Не проверено"]
    : ["The page is damaged, or this browser is too old for it", "Not checked"];
  const cause = error instanceof Error ? error.message : String(error);
  const texts = { "notice-title": title, "notice-cause": cause, verdict };
  for (const [id, text] of Object.entries(texts))
    document.getElementById(id)?.replaceChildren(text);
  document.getElementById("notice")?.removeAttribute("hidden");
  document.body.classList.remove("loading");
}
