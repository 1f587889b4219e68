import { useEffect, useState } from "preact/hooks";

const THEMES = ["auto", "light", "dark"];

export function Header({ title, onClose }: { title?: string; onClose(): void }) {
  const [theme, setTheme] = useState(localStorage.getItem("theme") ?? "auto");
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem("theme", theme);
  }, [theme]);
  return (
    <header>
      <h1>kverdict</h1>
      <span class="origin">{title}</span>
      {title !== undefined && <button onClick={onClose}>Open another</button>}
      <select aria-label="Theme" value={theme} onChange={(event) => setTheme(event.currentTarget.value)}>
        {THEMES.map((name) => (
          <option value={name}>Theme: {name}</option>
        ))}
      </select>
    </header>
  );
}
