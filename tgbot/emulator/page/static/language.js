// The page's language and texts. A new tab asks for the last one picked here, or else for the browser's.

// For a browser none of whose languages is on offer.
const MOST_READ = "en";

const offer = await (await fetch("/page/languages")).json();
const ask = (language) => fetch("/page/language", { method: "POST", body: new URLSearchParams({ language }) });

if (!offer.asked || !sessionStorage.getItem("asked")) {
  const own = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const wanted = [localStorage.getItem("language"), ...own, MOST_READ].find((code) => code in offer.names);
  if (wanted) await ask(wanted);
  sessionStorage.setItem("asked", "yes");
}

export const labels = await (await fetch("/page/labels")).json();
/** The game may be put into another language than the page's, so the bot's words are looked for in all. */
export const quotes = (key) => offer.labels.map((each) => each[key]);

const picker = document.getElementById("language");
picker.append(...Object.entries(offer.names).map(([code, name]) => new Option(name, code)));
picker.value = labels["demo-language"];
picker.ariaLabel = Object.values(offer.names).join(" / ");
picker.hidden = picker.length < 2;
// Every tab reloads when it hears of the change.
picker.onchange = () => {
  localStorage.setItem("language", picker.value);
  ask(picker.value);
};
