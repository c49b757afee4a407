// A page's one state. Data goes one way: action → `dispatch` → session → snapshot → draw.

import { sentenceFor } from "../../lang/grammar.js";
import { alertView, returnFocusFromAlerts, watchForMovingOn } from "./alerts.js";
import { loadStyles } from "./assets.js";
import {
  WIDE_SCREEN,
  byId,
  reloadPage,
  replaceAddress,
  scrollBehavior,
  watchStorage,
} from "./browser.js";
import { WorkerFailure, refusalOf } from "./errors.js";
import { loadWords } from "./language.js";
import { withSharedParts } from "./memo.js";
import { requestPersistence } from "./persistence.js";
import { render } from "./render.js";
import { tabsView } from "./tabs.js";
import { shieldTaps } from "./tap-shield.js";
import { Tasks } from "./tasks.js";

/** @import { Alert, Wording } from "./alerts.js" */
/** @import { Child } from "./render.js" */
/** @import { Ending, Task, Work } from "./tasks.js" */
/** @import { CommonWords } from "../../lang/en/common.js" */

/**
 * Code that the first screen does without, such as a tab, an aid or a show.
 * @template Code
 * @typedef {object} LazyPart
 * @property {() => Promise<Code>} load
 * @property {string[]} [words] The parts of the catalogue that it needs.
 * @property {string[]} [styles] The style sheets that it needs.
 */

/**
 * @template Owner
 * @typedef {object} PanelCode
 * @property {(page: Owner, report: never) => Child} panelView
 * @property {(session: never) => unknown} [readReport] Whatever the panel draws beyond the snapshot.
 *   It is read after each action while the panel is open, and handed to `panelView`.
 * @property {(snapshot: never) => unknown} [reportKey] For a report that is slow to read. It is then
 *   read again only when this changes, or when another browser tab has written to storage.
 * @property {(page: Owner) => unknown} [onOpen] Called each time that the panel has opened.
 */

/**
 * A tab or, without an icon, a view that takes the place of all the tabs.
 * @template Owner
 * @typedef {LazyPart<PanelCode<Owner>> & { id: string, icon?: string, sections?: string[] }} Panel
 *   A `#name` in a link is a panel's `id`, or one of its `sections`, which are ids of its elements.
 */

/**
 * @template Snapshot, Words
 * @typedef {object} PageState
 * @property {Snapshot} snapshot
 * @property {Words} words The catalogue.
 * @property {Alert<Words> | null} alert
 * @property {string | null} panel The id of the open one.
 * @property {boolean} [isPersistent] Whether the browser will keep the storage, once it has answered.
 */

/**
 * @template {{ dispatch(action: never): unknown }} Session Its `Action` type has "refresh".
 * @template {CommonWords & { tabs: Record<string, string>, refusals: Parameters<typeof sentenceFor>[0] }} Words
 * @template {object} Own What only this page's views know.
 */
export class Page {
  #setup;
  #hasRequestedPersistence = false;
  /** @type {Map<LazyPart<unknown>, Promise<unknown>>} */
  #loading = new Map();
  /** @type {Map<LazyPart<unknown>, unknown>} */
  #loaded = new Map();
  /** @type {{ code: unknown, key: unknown, value: unknown } | undefined} Of the open panel. */
  #report;
  /** @type {Tasks<PageState<ReturnType<Session["dispatch"]>, Words> & Own>} */
  tasks = new Tasks(
    () => this.state,
    () => this.update({}),
  );

  /**
   * @param {object} setup
   * @param {Session} setup.session
   * @param {Words} setup.words
   * @param {Own} setup.state
   * @param {(page: Page<Session, Words, Own>) => Child} setup.stageView
   * @param {Panel<Page<Session, Words, Own>>[]} setup.panels The first is open on a wide screen.
   * @param {(snapshot: ReturnType<Session["dispatch"]>) => LazyPart<unknown> | undefined} setup.activityOf
   *   The code that draws what is on the stage, unless the first screen has it. The page fetches it,
   *   and `stageView` finds it with `codeOf`.
   * @param {(snapshot: ReturnType<Session["dispatch"]>) => Panel<Page<Session, Words, Own>> | undefined} [setup.viewOf]
   *   The panel that the snapshot puts in the place of the tabs. While it is shown, `#app` has the
   *   class `view-ID`, by which its styles can rearrange the page.
   * @param {(page: Page<Session, Words, Own>) => void} setup.afterAction Starts whatever a new
   *   snapshot calls for, such as the computer's reply. It is also called when the code of an
   *   activity or a view has come.
   */
  constructor(setup) {
    this.#setup = setup;
    /** @type {PageState<ReturnType<Session["dispatch"]>, Words> & Own} */
    this.state = {
      ...setup.state,
      snapshot: this.#send("refresh"),
      words: setup.words,
      alert: null,
      panel: null,
    };
  }

  /** Shows the page, and listens for changes of storage, the address and the screen. */
  async start() {
    this.#alertOnCrash();
    shieldTaps();
    returnFocusFromAlerts();
    watchForMovingOn(() => this.state.alert && this.showAlert(null));
    watchStorage(() => {
      this.#report &&= { ...this.#report, key: undefined };
      this.dispatch("refresh");
    });
    addEventListener("hashchange", () => this.#openLinkedSection());
    WIDE_SCREEN.addEventListener("change", () => this.#openPanel(this.state.panel));
    await Promise.all(this.#partsInUse().map((part) => this.load(part)));
    byId("app").hidden = false;
    if (history.state?.panel && !location.hash) this.#openPanel(history.state.panel);
    else this.#openLinkedSection();
    this.#setup.afterAction(this);
  }

  /**
   * The only way to change the session. Returns whether it accepted the action.
   * @param {Parameters<Session["dispatch"]>[0] | "refresh"} action
   * @param {object} [options]
   * @param {Partial<Own>} [options.changes] Drawn along with the new snapshot, if there is one.
   * @param {(refusal: never) => unknown} [options.onRefusal] In the place of the usual alert.
   */
  dispatch(action, { changes, onRefusal } = {}) {
    const snapshot = this.query(() => this.#send(action), onRefusal);
    if (!snapshot) return false;
    this.state = { ...this.state, snapshot: withSharedParts(this.state.snapshot, snapshot) };
    this.#readReport();
    this.update(changes ?? {});
    for (const part of this.#partsInUse().filter((each) => !this.#loaded.has(each)))
      (this.#loading.get(part) ?? this.load(part)).then(() => this.#setup.afterAction(this));
    this.#setup.afterAction(this);
    return true;
  }

  /**
   * Asks the session something, which changes nothing. A refusal is shown, and gives `undefined`.
   * @template Answer
   * @param {(session: Omit<Session, "dispatch">) => Answer} ask
   * @param {(refusal: never) => unknown} [onRefusal] In the place of the usual alert.
   */
  query(ask, onRefusal = (refusal) => this.showRefusal(refusal)) {
    try {
      return ask(this.#setup.session);
    } catch (error) {
      const refusal = refusalOf(error);
      if (!refusal) throw error;
      onRefusal(/** @type {never} */ (refusal));
    }
  }

  /**
   * Changes what only the views know, and draws the page.
   * @param {Partial<Pick<PageState<unknown, Words>, "words" | "alert" | "panel" | "isPersistent">> | Partial<Own>} changes
   */
  update(changes) {
    this.state = { ...this.state, ...changes };
    this.tasks.abandonOutdated();
    const view = this.#shownView();
    byId("app").className = view ? `view-${view.id}` : "";
    render(byId("game"), this.#setup.stageView(this));
    render(byId("panel"), this.#panelView());
    this.#drawAlert();
  }

  /**
   * Shows an alert, which stays until the person closes it or uses another control.
   * @param {Alert<Words> | null} alert
   */
  showAlert(alert) {
    if (!this.state.alert?.isFatal) this.update({ alert });
  }

  /**
   * Asks before something that cannot be undone, and does it if the person agrees.
   * @param {Wording<Words>} text
   * @param {Wording<Words>} label Of the button that agrees.
   * @param {() => unknown} run
   */
  confirm(text, label, run) {
    this.showAlert({ text, remedies: [{ label, run }], isQuestion: true });
  }

  /** @param {{ kind: string }} refusal */
  showRefusal(refusal) {
    this.showAlert({ text: (words) => sentenceFor(words.refusals, refusal) });
  }

  /**
   * Like `tasks.run`, but a refusal or a worker's failure is shown.
   * @template Result
   * @param {Task<PageState<ReturnType<Session["dispatch"]>, Words> & Own, Result>} task
   * @param {Work<Result>} work
   * @param {() => unknown} [retry] Offered after a worker's failure.
   * @returns {Promise<Ending | "failed">}
   */
  async runTask(task, work, retry) {
    try {
      return await this.tasks.run(task, work);
    } catch (error) {
      this.#showFailure(error, retry);
      return "failed";
    }
  }

  /**
   * Fetches a part with its sentences and styles, once. If that fails, the page says so.
   * @template Code
   * @param {LazyPart<Code>} part
   */
  async load(part) {
    if (!this.#loading.has(part)) this.#loading.set(part, this.#fetch(part));
    await this.#loading.get(part);
    const code = this.codeOf(part);
    // A browser remembers a failed import until the page is loaded again.
    const reload = { label: (/** @type {Words} */ words) => words.tryAgain, run: reloadPage };
    if (!code) this.showAlert({ text: (words) => words.tabNotLoaded, remedies: [reload] });
    return code;
  }

  /**
   * The code of a lazy part, or `undefined` until it has been fetched.
   * @template Code
   * @param {LazyPart<Code> | undefined} part
   */
  codeOf(part) {
    return /** @type {Code | undefined} */ (part && this.#loaded.get(part));
  }

  /**
   * Opens the panel that has this section, and brings the section into view.
   * @param {string} name
   */
  async openSection(name) {
    const opening = this.selectPanel(name);
    const scrolling = /** @type {const} */ ({ block: "start", behavior: scrollBehavior() });
    if (!WIDE_SCREEN.matches) byId("panel").scrollIntoView(scrolling);
    await opening;
    const isFurtherDown = this.#panelWith(name)?.sections?.includes(name);
    if (isFurtherDown) document.getElementById(name)?.scrollIntoView(scrolling);
    // On a wide screen only the panel should have scrolled, and the stage stays beside it.
    if (WIDE_SCREEN.matches) this.showStage();
  }

  /**
   * Opens the panel that has this section, but leaves the stage in view. `null` closes the panel.
   * @param {string | null} name
   */
  async selectPanel(name) {
    const opening = this.#openPanel(name);
    this.setAddress(location.search);
    await opening;
  }

  /** Asks for persistent storage, once. Call it when the person has something to lose. */
  async protectProgress() {
    if (this.#hasRequestedPersistence) return;
    this.#hasRequestedPersistence = true;
    this.update({ isPersistent: await requestPersistence() });
  }

  /** Scrolls the stage into view. */
  showStage() {
    scrollTo({ top: 0, behavior: scrollBehavior() });
  }

  /** @param {string} query With its "?", or empty. */
  setAddress(query) {
    replaceAddress(query, { panel: this.state.panel });
  }

  /** @param {unknown} action */
  #send(action) {
    const snapshot = this.#setup.session.dispatch(/** @type {never} */ (action));
    return /** @type {ReturnType<Session["dispatch"]>} */ (snapshot);
  }

  /** @param {LazyPart<unknown>} part */
  async #fetch(part) {
    const { load, words: parts = [], styles = [] } = part;
    const fetching = Promise.all([load(), loadWords(parts), ...styles.map(loadStyles)]);
    const [code, words] = await fetching.catch(() => []);
    if (!code) return;
    this.#loaded.set(part, code);
    this.state = { ...this.state, words };
    this.#readReport();
    this.update({});
  }

  /** The lazy parts that the snapshot calls for. */
  #partsInUse() {
    const { activityOf, viewOf } = this.#setup;
    const { snapshot } = this.state;
    return [activityOf(snapshot), viewOf?.(snapshot)].filter((part) => part !== undefined);
  }

  /** The snapshot's view hides the tabs, but gives way to a panel that is no tab. */
  #shownView() {
    const open = this.#panelWith(this.state.panel);
    return open && !open.icon ? undefined : this.#setup.viewOf?.(this.state.snapshot);
  }

  #shownPanel() {
    return this.#shownView() ?? this.#panelWith(this.state.panel);
  }

  /** @param {string | null} name */
  #panelWith(name) {
    return this.#setup.panels.find(
      ({ id, sections = [] }) => id === name || sections.some((section) => section === name),
    );
  }

  #openLinkedSection() {
    const name = location.hash.slice(1);
    if (this.#panelWith(name)) this.openSection(name);
    else this.#openPanel(this.state.panel);
  }

  /** @param {string | null} name */
  async #openPanel(name) {
    const fallback = WIDE_SCREEN.matches ? this.#setup.panels[0] : undefined;
    const panel = this.#panelWith(name) ?? fallback;
    this.state = { ...this.state, panel: panel?.id ?? null };
    this.#report = undefined;
    this.#readReport();
    this.update({});
    const code = panel && (await this.load(panel));
    if (this.state.panel === panel?.id) code?.onOpen?.(this);
  }

  #readReport() {
    const code = this.codeOf(this.#shownPanel());
    if (!code?.readReport) return;
    const key = code.reportKey?.(/** @type {never} */ (this.state.snapshot));
    if (key !== undefined && this.#report?.code === code && this.#report.key === key) return;
    const value = code.readReport(/** @type {never} */ (this.#setup.session));
    this.#report = { code, key, value: withSharedParts(this.#report?.value, value) };
  }

  #drawAlert() {
    const close = () => this.update({ alert: null });
    render(byId("problems"), alertView(this.state.alert, this.state.words, close));
  }

  #panelView() {
    const { panel: open, words } = this.state;
    const panel = this.#shownPanel();
    const content = this.codeOf(panel)?.panelView(this, /** @type {never} */ (this.#report?.value));
    if (panel && !panel.icon) return content;
    const tabs = this.#setup.panels.flatMap(({ id, icon }) =>
      icon ? [{ id, icon, label: words.tabs[id] }] : [],
    );
    const onChoice = (/** @type {string} */ id) => this.openSection(id);
    return tabsView({ tabs, label: words.tabList, open, content, onChoice });
  }

  /**
   * Any error that a page does not expect is thrown on, to the console and `#alertOnCrash`.
   * @param {unknown} error
   * @param {() => unknown} [retry]
   */
  #showFailure(error, retry) {
    const refusal = refusalOf(error);
    if (refusal) return this.showRefusal(refusal);
    if (!(error instanceof WorkerFailure)) throw error;
    const remedies = retry && [
      { label: (/** @type {Words} */ words) => words.tryAgain, run: retry },
    ];
    this.showAlert({ text: (words) => words.workerFailure[error.kind], remedies });
  }

  /** The browser writes an uncaught error to the console. This tells the person as well. */
  #alertOnCrash() {
    /** @type {Alert<Words>} */
    const alert = {
      text: (words) => words.crashed,
      remedies: [{ label: (words) => words.reload, run: reloadPage }],
      isFatal: true,
    };
    /** @param {unknown} error It is missing where an extension's script or a late layout is at fault. */
    const onCrash = (error) => {
      if (!error) return;
      // Only the alert is drawn, because the stage's view may be what has crashed.
      this.state = { ...this.state, alert };
      this.#drawAlert();
    };
    addEventListener("error", ({ error }) => onCrash(error));
    addEventListener("unhandledrejection", ({ reason }) => onCrash(reason));
  }
}
