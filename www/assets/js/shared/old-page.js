// A page's one state, and the only ways to change it. After each change the whole page is drawn
// from that state.

import { sentenceFor } from "../../lang/grammar.js";
import { AmbiguousNumber, loadWords } from "./language.js";
import { render } from "./render.js";
import { alertView, loadStyles, returnFocusFromAlerts, tabsView } from "./old-shell.js";
import { shieldTaps } from "./tap-shield.js";

/** @import { Child } from "./render.js" */
/** @import { CommonWords } from "../../lang/en/common.js" */

/**
 * Kept unworded until it is drawn, so that it follows a change of language.
 * @template Words
 * @typedef {(words: Words) => string} Wording
 */

/**
 * @template Words
 * @typedef {object} Problem
 * @property {Wording<Words>} text
 * @property {{ label: Wording<Words>, run: () => unknown }[]} [remedies]
 * @property {() => unknown} [onClose] For when the person wants none of the remedies.
 */

/**
 * @template Snapshot, Words
 * @typedef {object} PageState
 * @property {Snapshot} snapshot
 * @property {Words} words The catalogue.
 * @property {Problem<Words> | null} problem
 * @property {string | null} tab The one that the person has opened.
 * @property {Record<string, (() => Child) | undefined>} tabViews Of the tabs whose code has come.
 * @property {Record<string, { subject: unknown, value: unknown } | undefined>} reports What each
 *   tab read from the session when it was last open.
 * @property {Record<string, { progress: number | null } | undefined>} tasks Those that are running.
 */

/**
 * @template Owner
 * @typedef {object} Tab
 * @property {string} id Also its key in the catalogue's `tabs`, and its name after `#` in a link.
 * @property {string} icon A path in a square of 24.
 * @property {string[]} words The parts of the catalogue that it needs.
 * @property {string[]} [styles] Style sheets of its own.
 * @property {(page: Owner) => Promise<TabCode<Owner>>} load
 */

/**
 * @template Owner
 * @typedef {object} TabCode
 * @property {(page: Owner, report: never) => Child} tabView
 * @property {(page: Owner, isFromLink: boolean) => unknown} [onOpen] Called when the person or a
 *   link chooses the tab, but not when a reload brings it back.
 * @property {(session: never) => unknown} [readReport] Whatever the tab draws beyond the snapshot.
 *   It is read after each action while the tab is open, and handed to `tabView`.
 * @property {(snapshot: never) => unknown} [reportSubject] For a report that is slow to read. It is
 *   then read again only when this changes, or when another browser tab has written to storage.
 */

const WIDE = matchMedia("(min-width: 56rem) and (min-height: 30rem)");
/** The reason on the signal of a task that the person has stopped. */
export const STOPPED = "stopped";
/** An import in another browser tab fires a storage event for each of up to 3,000 keys. */
const STORAGE_QUIET_MS = 60;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @returns {ScrollBehavior} */
const scrolling = () => (matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth");

/**
 * @template {{ snapshot(): unknown }} Session
 * @template {CommonWords & { tabs: Record<string, string>, refusals: Parameters<typeof sentenceFor>[0] }} Words
 * @template {object} Own What only this page's views know.
 */
export class Page {
  /** @type {Map<string, { controller: AbortController, isStale: () => boolean }>} */
  #running = new Map();
  #parts;
  /** @type {Map<string | null, TabCode<Page<Session, Words, Own>>>} */
  #tabCode = new Map();
  /** @type {Record<string, Promise<unknown> | undefined>} By the names of their files. */
  #styles = {};

  /**
   * @param {object} parts
   * @param {Session} parts.session
   * @param {Words} parts.words
   * @param {Own} parts.state
   * @param {(page: Page<Session, Words, Own>) => Child} parts.gameView
   * @param {Tab<Page<Session, Words, Own>>[]} parts.tabs The first is open on a wide screen.
   * @param {string} parts.tabStyles The name of the style sheet that the tabs share.
   * @param {(page: Page<Session, Words, Own>) => void} parts.afterAction Starts whatever a new
   *   snapshot calls for, such as the computer's reply.
   * @param {(page: Page<Session, Words, Own>) => void} [parts.onTabChosen] Like a tab's `onOpen`,
   *   but it does not wait for the tab's code.
   */
  constructor(parts) {
    this.#parts = parts;
    this.session = parts.session;
    /** @type {PageState<ReturnType<Session["snapshot"]>, Words> & Own} */
    this.state = {
      ...parts.state,
      snapshot: this.#takeSnapshot(),
      words: parts.words,
      problem: null,
      tab: null,
      tabViews: {},
      reports: {},
      tasks: {},
    };
  }

  /** Shows the page, and keeps it true to other tabs, the address and the screen. */
  start() {
    shieldTaps();
    returnFocusFromAlerts();
    reloadIfWokenStale();
    let timer = 0;
    const catchUp = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => this.refresh({}, { rereadsReport: true }), STORAGE_QUIET_MS);
    };
    for (const event of ["storage", "pageshow"]) addEventListener(event, catchUp);
    addEventListener("hashchange", () => this.#openLinkedTab());
    WIDE.addEventListener("change", () => this.#openTabNamed(this.state.tab));
    byId("app").hidden = false;
    if (history.state?.tab) this.#openTabNamed(history.state.tab);
    else this.#openLinkedTab();
    this.#parts.afterAction(this);
  }

  /** @param {Partial<PageState<ReturnType<Session["snapshot"]>, Words>> | Partial<Own>} changes */
  update(changes) {
    this.state = { ...this.state, ...changes };
    for (const [name, task] of this.#running) if (task.isStale()) this.#endTask(name);
    render(byId("game"), this.#parts.gameView(this));
    render(byId("panel"), tabsView(this, this.#parts.tabs));
    render(byId("problems"), alertView(this));
  }

  /**
   * Every change to the game goes through here. Returns whether the session accepted it.
   * @param {(session: Session) => Partial<Own> | void} action It may return changes to the state.
   */
  act(action) {
    try {
      this.refresh({ problem: null, ...action(this.session) });
      return true;
    } catch (error) {
      this.refresh({ problem: { text: this.wordingOf(error) } });
      return false;
    }
  }

  /** @param {Parameters<this["update"]>[0]} changes Made along with a fresh snapshot. */
  refresh(changes = {}, { rereadsReport = false } = {}) {
    const snapshot = withSharedParts(this.state.snapshot, this.#takeSnapshot());
    const reports = this.#reports(this.state.tab, snapshot, rereadsReport);
    this.update({ ...changes, snapshot, reports });
    this.#parts.afterAction(this);
  }

  /**
   * Anything but a session's refusal is a bug, and is thrown on.
   * @param {unknown} error
   * @returns {Wording<Words>}
   */
  wordingOf(error) {
    if (error instanceof AmbiguousNumber) return (words) => words.ambiguousNumber(error.message);
    if (!(error instanceof Error && "refusal" in error)) throw error;
    return (words) => sentenceFor(words.refusals, /** @type {{ kind: string }} */ (error.refusal));
  }

  /**
   * Runs long work in the place of any task of that name. The task is abandoned as soon as its
   * subject changes, so no answer can arrive for a game that has gone. It resolves to how it ended;
   * after "stopped", what there is so far is still wanted.
   * @param {string} name
   * @param {(state: this["state"]) => unknown} subjectOf
   * @param {(signal: AbortSignal, showProgress: (share: number | null, changes?: Partial<Own>) => void) => Promise<unknown>} work
   * @returns {Promise<"finished" | "stopped" | "abandoned">}
   */
  async runTask(name, subjectOf, work) {
    this.#endTask(name);
    const controller = new AbortController();
    const subject = subjectOf(this.state);
    const task = { controller, isStale: () => subjectOf(this.state) !== subject };
    const isCurrent = () => this.#running.get(name) === task;
    /** @type {(progress: number | null, changes?: Partial<Own>) => void} */
    const showProgress = (progress, changes) => {
      const tasks = { ...this.state.tasks, [name]: { progress } };
      if (isCurrent()) this.update({ ...changes, tasks });
    };
    this.#running.set(name, task);
    showProgress(null);

    try {
      await work(controller.signal, showProgress);
      if (!isCurrent()) return "abandoned";
      return controller.signal.reason === STOPPED ? "stopped" : "finished";
    } catch (error) {
      if (isCurrent()) throw error;
      return "abandoned";
    } finally {
      if (isCurrent()) {
        this.#endTask(name);
        this.update({});
      }
    }
  }

  /** @param {string} name */
  stopTask(name) {
    this.#running.get(name)?.controller.abort(STOPPED);
  }

  /**
   * Opens a tab and brings it into view. Resolves once it is drawn.
   * @param {string} id
   */
  async openTab(id) {
    const loading = this.selectTab(id);
    if (!WIDE.matches) byId("panel").scrollIntoView({ block: "start", behavior: scrolling() });
    await this.#announceChoice(loading, false);
  }

  /**
   * Opens a tab, but leaves the game in view. Resolves once it is drawn.
   * @param {string} id
   */
  async selectTab(id) {
    const loading = this.#openTabNamed(id);
    this.setAddress(location.search);
    await loading;
  }

  /**
   * Adds parts of the catalogue to the state's words. Resolves to whether they came; if not, the
   * page says so.
   * @param {string[]} parts
   */
  async addWords(...parts) {
    const words = await loadWords(parts).catch(() => this.#explainFailedLoad());
    if (words) this.update({ words: /** @type {Words} */ (/** @type {unknown} */ (words)) });
    return words !== undefined;
  }

  /**
   * Fetches code that the first screen does without, with its sentences and the tabs' styles. If
   * that fails, the page says so.
   * @template Code
   * @param {{ words: string[], styles?: string[], load: (page: Page<Session, Words, Own>) => Promise<Code> }} part
   */
  async fetchCode({ words, styles = [], load }) {
    const sheets = [this.#parts.tabStyles, ...styles].map(
      (name) => (this.#styles[name] ??= loadStyles(name)),
    );
    const loading = Promise.all([load(this), this.addWords(...words), ...sheets]);
    const [code, isWorded] = await loading.catch(() => []);
    return code && isWorded ? code : this.#explainFailedLoad();
  }

  /** On a wide screen it is in view already. */
  showGame() {
    scrollTo({ top: 0, behavior: scrolling() });
  }

  /** @param {string} query With its "?", or empty. */
  setAddress(query) {
    try {
      history.replaceState({ tab: this.state.tab }, "", location.pathname + query);
    } catch {
      // Safari refuses a long, quick run of changes. The next one catches up.
    }
  }

  #takeSnapshot() {
    return /** @type {ReturnType<Session["snapshot"]>} */ (this.session.snapshot());
  }

  /**
   * The reports, with that of the tab `id` brought up to date.
   * @param {string | null} id
   * @param {unknown} snapshot
   * @param {boolean} isForced
   */
  #reports(id, snapshot, isForced) {
    const { reports } = this.state;
    const code = this.#tabCode.get(id);
    if (!id || !code?.readReport) return reports;
    const subject = code.reportSubject?.(/** @type {never} */ (snapshot));
    if (!isForced && subject !== undefined && subject === reports[id]?.subject) return reports;
    const value = code.readReport(/** @type {never} */ (this.session));
    return { ...reports, [id]: { subject, value: withSharedParts(reports[id]?.value, value) } };
  }

  /** @param {string} name */
  #endTask(name) {
    this.#running.get(name)?.controller.abort();
    this.#running.delete(name);
    this.state = { ...this.state, tasks: { ...this.state.tasks, [name]: undefined } };
  }

  #openLinkedTab() {
    const id = location.hash.slice(1);
    const loading = this.#openTabNamed(id);
    if (id === this.state.tab) this.#announceChoice(loading, true);
  }

  /** @type {(loading: Promise<unknown>, isFromLink: boolean) => Promise<void>} */
  async #announceChoice(loading, isFromLink) {
    const { tab } = this.state;
    this.#parts.onTabChosen?.(this);
    await loading;
    if (tab === this.state.tab) this.#tabCode.get(tab)?.onOpen?.(this, isFromLink);
  }

  /** @param {string | null} id */
  async #openTabNamed(id) {
    const { tabs } = this.#parts;
    const tab = tabs.find((each) => each.id === id) ?? (WIDE.matches ? tabs[0] : undefined);
    const show = (/** @type {string | null} */ open) => ({
      tab: open,
      reports: this.#reports(open, this.state.snapshot, true),
    });
    this.update(show(tab?.id ?? null));
    if (!tab || this.state.tabViews[tab.id]) return;
    const code = await this.fetchCode(tab);
    if (!code) return;
    const view = () => code.tabView(this, /** @type {never} */ (this.state.reports[tab.id]?.value));
    this.#tabCode.set(tab.id, code);
    this.update({ ...show(this.state.tab), tabViews: { ...this.state.tabViews, [tab.id]: view } });
  }

  /** @returns {undefined} */
  #explainFailedLoad() {
    // A browser remembers a failed import until the page is loaded again.
    const reload = { label: (/** @type {Words} */ words) => words.tryAgain, run: reloadPage };
    this.update({ problem: { text: (words) => words.tabNotLoaded, remedies: [reload] } });
  }
}

const reloadPage = () => location.reload();

/** After Back a page may wake as it was left, although its tab has played on in another page. */
function reloadIfWokenStale() {
  const storedByTab = () => {
    try {
      return Object.entries(sessionStorage).sort().join();
    } catch {
      // Site data is blocked, so no other page has stored anything.
      return "";
    }
  };
  let whenLeft = "";
  addEventListener("pagehide", () => (whenLeft = storedByTab()));
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && storedByTab() !== whenLeft) reloadPage();
  });
}

/**
 * `next`, in which every part that equals the same part of `previous` is that very object. The
 * session builds each snapshot anew, and this lets a view tell by identity what has not changed.
 * @template T
 * @param {unknown} previous
 * @param {T} next Plain data, which is changed in place.
 * @returns {T}
 */
function withSharedParts(previous, next) {
  if (!(previous instanceof Object && next instanceof Object)) return next;
  if (previous.constructor !== next.constructor) return next;
  const keys = Object.keys(next);
  let isEqual = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    const earlier = Reflect.get(previous, key);
    const part = withSharedParts(earlier, Reflect.get(next, key));
    Reflect.set(next, key, part);
    isEqual &&= part === earlier;
  }
  return isEqual ? /** @type {T} */ (previous) : next;
}

/**
 * Computes again only when one of the inputs is another. For large views, which `render` skips
 * while they are the very same.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...given: Arguments) => unknown[]} inputsOf
 * @param {(...given: Arguments) => Result} compute
 * @returns {(...given: Arguments) => Result}
 */
export function memoized(inputsOf, compute) {
  /** @type {{ inputs: unknown[], result: Result } | undefined} */
  let last;
  return (...given) => {
    const inputs = inputsOf(...given);
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, result: compute(...given) };
    return last.result;
  };
}
