// The connection to a room: a socket where one works, POST and polling for as long as it does not.
// Commands go one at a time, and each is resent until it is answered.
// docs/reference.md has the frames.

import { request } from "./requests.js";

// benchmarks/connection.py keeps the same rules, and reads these numbers from here.
const PING_AFTER_MS = 20000;
const ANSWER_WITHIN_MS = 4000;
// After an outage every phone is queueing at once, and one that gives up goes to the back.
const CONNECT_WITHIN_MS = 30000;
const POLL_MS = 1500;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15000;
const PAUSE_GROWTH = 1.5;
const SHORTEST_SHARE = 0.25;

const SUPERSEDED = 4001;
const NO_SEAT = 4003;

/** Longer after each failure, and random, so that a server is not met by every phone at once. */
function pause(failures) {
  const longest = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * PAUSE_GROWTH ** failures);
  return longest * (SHORTEST_SHARE + (1 - SHORTEST_SHARE) * Math.random());
}

function retryAfter({ response }) {
  return 1000 * Number(response?.headers.get("Retry-After")) || 0;
}

export class Connection {
  #socket = null;
  #isOpen = false;
  #isOver = false;
  // The server has answered the waiting command, but only to say that it cannot carry it out.
  #isInTrouble = false;
  #failedSockets = 0;
  #failedPolls = 0;
  #outbox = [];
  #isPolling = false;
  #timers = {};

  /** `listener` has snapshot(), time(), status() and revision(). */
  constructor(address, query, listener) {
    Object.assign(this, { address, query, listener });
    this.#connect();
    this.#after("poll", POLL_MS, this.#poll);
  }

  /**
   * Resolves with the server's reply, however many tries that takes. A double tap gets none.
   * One that `replaces` takes the place of a waiting command of its name, whose reply is empty.
   */
  async send(form, replaces = false) {
    const key = String(form);
    if (key === this.#outbox.at(-1)?.key) return null;
    // crypto.randomUUID needs HTTPS, which a home network lacks.
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const fields = { ...Object.fromEntries(form), id };
    const [first] = this.#outbox;
    const earlier = this.#outbox.findIndex((one) => one.fields.command === fields.command);
    if (replaces && earlier >= 0) this.#outbox.splice(earlier, 1)[0].resolve({});
    return new Promise((resolve) => {
      this.#outbox.push({ key, fields, resolve });
      if (this.#outbox[0] !== first) this.#flush();
    });
  }

  /** The phone woke up or changed network: find out at once whether the connection still works. */
  check() {
    if (this.#isOver) return;
    if (this.#isOpen) return this.#write({ type: "ping" });
    this.#connect();
    this.#poll();
  }

  #after(name, milliseconds, action) {
    this.#cancel(name);
    this.#timers[name] = setTimeout(() => action.call(this), milliseconds);
  }

  #cancel(name) {
    clearTimeout(this.#timers[name]);
    delete this.#timers[name];
  }

  #connect() {
    this.#hangUp();
    this.#after("answer", CONNECT_WITHIN_MS, this.#lost);
    try {
      const url = `${location.origin.replace("http", "ws")}${this.address}socket/?${this.query}`;
      this.#socket = new WebSocket(url);
    } catch {
      return;
    }
    const known = this.listener.revision();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data), known);
    this.#socket.onclose = ({ code }) => {
      if (code === SUPERSEDED) return this.#end("superseded");
      this.#lost();
      // A poll has the last word, since some proxies strip the cookie from sockets alone.
      if (code === NO_SEAT) this.#poll();
    };
  }

  #hangUp() {
    for (const name of ["answer", "ping", "retry"]) this.#cancel(name);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#isOpen = false;
  }

  #lost() {
    if (this.#isOpen) {
      this.listener.status("reconnecting");
      this.#after("poll", this.#outbox.length ? 0 : POLL_MS, this.#poll);
    }
    this.#hangUp();
    this.#after("retry", pause(this.#failedSockets++), this.#connect);
  }

  #end(status) {
    this.#isOver = true;
    this.#hangUp();
    this.#cancel("poll");
    this.listener.status(status);
  }

  #write(frame) {
    this.#socket.send(JSON.stringify(frame));
    if (!this.#timers.answer) this.#after("answer", ANSWER_WITHIN_MS, this.#lost);
  }

  #receive(frame, known) {
    const isFirst = !this.#isOpen;
    if (isFirst || frame.type === "reply" || !this.#outbox.length) this.#cancel("answer");
    this.#after("ping", PING_AFTER_MS, this.check);
    if (isFirst) {
      this.#isOpen = true;
      this.#failedSockets = this.#failedPolls = 0;
      this.#cancel("poll");
      this.listener.status("connected");
      this.#flush();
    }
    this.#take(frame, known);
  }

  /** `known` is the revision that was on the screen when this socket or poll set out. */
  #take(frame, known) {
    // Older than that, the room was restored from a backup. Otherwise it was only overtaken.
    if (frame.revision < known) return this.#end("gone");
    if (frame.revision >= this.listener.revision()) this.listener.snapshot(frame);
    if (frame.type === "pong") this.listener.time(frame.now);
    if (frame.type !== "reply" || frame.id !== this.#outbox[0]?.fields.id) return;
    // The database was out of reach. Resending is always safe.
    this.#isInTrouble = frame.reason === "unavailable";
    if (!this.#isOver) this.listener.status(this.#isInTrouble ? "trouble" : "connected");
    if (this.#isInTrouble) return this.#after("resend", POLL_MS, this.#flush);
    this.#outbox.shift().resolve(frame);
    this.#flush();
  }

  #flush() {
    if (!this.#outbox.length || this.#isOver) return;
    if (this.#isOpen) this.#write(this.#outbox[0].fields);
    else this.#after("poll", 0, this.#poll);
  }

  async #poll() {
    if (this.#isOpen || this.#isOver || this.#isPolling) return;
    this.#cancel("poll");
    this.#isPolling = true;
    const command = this.#outbox[0];
    let delay = POLL_MS;
    try {
      const known = this.listener.revision();
      const url = `${this.address}poll/?${this.query}&revision=${known}`;
      const response = await request(url, command && new URLSearchParams(command.fields));
      if ([403, 404, 410].includes(response.status)) return this.#end("gone");
      for (const frame of await response.json()) this.#take(frame, known);
      this.#failedPolls = 0;
      this.#report(this.#isInTrouble ? "trouble" : "connected");
      if (this.#outbox.length && this.#outbox[0] !== command) delay = 0;
    } catch (error) {
      delay = Math.max(POLL_MS, retryAfter(error)) + pause(this.#failedPolls++);
      this.#report(command && error.response?.status === 503 ? "trouble" : "reconnecting");
    } finally {
      this.#isPolling = false;
    }
    if (!this.#isOpen) this.#after("poll", delay, this.#poll);
  }

  /** A poll's news is out of date if a socket has opened, or the connection has ended, meanwhile. */
  #report(status) {
    if (!this.#isOpen && !this.#isOver) this.listener.status(status);
  }
}
