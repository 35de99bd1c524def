import { effect, signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { AppLink } from "../components/AppLink.tsx";
import { Alert, Segmented, Switch } from "../components/controls.tsx";
import { Toast } from "../components/Toast.tsx";
import { chooseLanguage, language } from "../i18n/language.ts";
import { params } from "../state/address.ts";
import { theme, tileIndices } from "../state/settings.ts";
import styles from "./App.module.css";
import { t } from "./messages.ts";
import { keepOffline, UpdateNotice } from "./offline.tsx";
import shellStyles from "./shell.module.css";
import { currentView, lastParams, loadView, MAIN_VIEWS, ODDS_VIEWS, type ViewName } from "./views.ts";

const loaded = signal<Partial<Record<ViewName, ComponentType | "failed">>>({});

effect(() => {
  const name = currentView.value;
  const keep = (view: ComponentType | "failed"): void => {
    loaded.value = { ...loaded.peek(), [name]: view };
  };
  // The rest of the site is fetched only then, so that it never delays the first answer.
  loadView[name]()
    .then(keep, () => keep("failed"))
    .then(keepOffline);
});

effect(() => {
  const page = document.documentElement;
  page.lang = language.value;
  page.dataset.theme = theme.value;
  page.dataset.indices = tileIndices.value ? "on" : "off";
  document.title = `${t.titles[currentView.value]} – 牌賽 Haisai`;
});

function Failure({ text }: { text: string }): JSX.Element {
  return (
    <Alert>
      <p>{text}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {t.reload}
      </button>
    </Alert>
  );
}

function View({ name }: { name: ViewName }): JSX.Element {
  const [crash] = useErrorBoundary((error) => reportError(error));
  const Loaded = loaded.value[name];
  if (crash) return <Failure text={t.crashed} />;
  if (Loaded === "failed") return <Failure text={t.loadFailed} />;
  return Loaded ? <Loaded /> : <p class={shellStyles.loading}>{t.loading}</p>;
}

function Tabs({
  names,
  label,
  class: kind,
}: {
  names: readonly Exclude<ViewName, "reference">[];
  label: string;
  class: string | undefined;
}): JSX.Element {
  return (
    <nav class={kind} aria-label={label}>
      {names.map((name) => (
        <AppLink
          key={name}
          to={name === currentView.value ? params.value : lastParams[name]}
          current={name === currentView.value}
        >
          {t.views[name]}
        </AppLink>
      ))}
    </nav>
  );
}

function Header(): JSX.Element {
  const other = language.value === "ja" ? "en" : "ja";
  return (
    <header class={styles.top}>
      <h1>
        <span lang="ja">牌賽</span> <span class={styles.latin}>Haisai</span>
      </h1>
      <Tabs names={MAIN_VIEWS} label={t.navigation} class={styles.mainViews} />
      <Tabs names={ODDS_VIEWS} label={t.oddsNavigation} class={styles.oddsViews} />
      <button type="button" class="button quiet" lang={other} onClick={() => chooseLanguage(other)}>
        {t.otherLanguage}
      </button>
    </header>
  );
}

function Footer(): JSX.Element {
  const themes = (["auto", "light", "dark"] as const).map((value) => ({ value, label: t.themes[value] }));
  return (
    <footer class={styles.bottom}>
      <Segmented
        label={t.theme}
        choices={themes}
        value={theme.value}
        onChange={(value) => {
          theme.value = value;
        }}
      />
      <Switch
        label={t.indices}
        checked={tileIndices.value}
        onChange={(on) => {
          tileIndices.value = on;
        }}
      />
      <AppLink to={{ view: "practice", page: "backup" }} class="note">
        {t.backup}
      </AppLink>
      <small>{t.credit}</small>
    </footer>
  );
}

export function App(): JSX.Element {
  const asked = params.value.view;
  return (
    <>
      <Header />
      <main>
        <UpdateNotice />
        {asked && asked !== currentView.value && <Alert>{t.unknownView(asked)}</Alert>}
        <View key={currentView.value} name={currentView.value} />
      </main>
      <Footer />
      <Toast />
    </>
  );
}
