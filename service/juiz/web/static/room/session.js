// This phone's place in a room. It may hold several seats, and shows one at a time.

import { call, download, sleep, timeout } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { house, recall, remember } from "../lib/settings.js";
import { hush, speak, toast } from "../ui/notices.js";
import { follow } from "./stream.js";

const RETRY_PAUSES = [300, 1000, 2000, 4000];
const PATIENCE = 10_000;

// `crypto.randomUUID` needs HTTPS, which a home network has not.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

class Session {
  code = null;
  /** `{name, token}` for each seat held. The first is the one on the screen. */
  seats = [];
  room = null;
  invitation = null;
  /** Why no news arrives: the `"line"` or the `"server"`. */
  outage = null;
  /** While a shared phone changes hands, the game is hidden. */
  covered = false;
  #clockOffset = 0;
  #following = null;
  #heldEveryone = false;
  #underway = new Set();
  #queue = Promise.resolve();

  get seated() {
    return this.seats.length > 0;
  }

  /** Seconds, on the server's clock. */
  get now() {
    return Date.now() / 1000 + this.#clockOffset;
  }

  get hosting() {
    return Boolean(this.#host);
  }

  /** Whether several people play, and all of them on this phone. */
  get holdsEveryone() {
    return this.seats.length > 1 && this.room.seats.every((one) => one.bot || this.holds(one.name));
  }

  holds(name) {
    return this.seats.find((seat) => seat.name === name);
  }

  visit(typed) {
    const code = typed?.toUpperCase().replace(/[^A-Z0-9]/g, "") || null;
    if (code !== this.code) {
      Object.assign(this, {
        code,
        room: null,
        invitation: null,
        seats: recall(`room.${code}`) ?? [],
      });
      this.covered = this.seats.length > 1;
      this.#heldEveryone = false;
    }
    this.reconnect();
  }

  open(name) {
    return this.#admit("rooms", { name, house });
  }

  /** Like `open`, rejects with the refusal. */
  join(name, { reclaim } = {}) {
    return this.#admit(this.#path("/seats"), { name, reclaim });
  }

  /** `openly` leaves the screen as it is until that seat's view arrives. */
  passTo(name, { openly } = {}) {
    this.#keep([this.holds(name), ...this.seats.filter((seat) => seat.name !== name)]);
    Object.assign(this, openly ? { covered: false } : { room: null, covered: true });
    if (!openly) hush();
    this.reconnect();
    redraw();
  }

  uncover() {
    this.covered = false;
    redraw();
  }

  /** Like `command` and `configure`, resolves to whether it was accepted. */
  move({ type, target, revision, by }, content) {
    const seat = this.holds(by) ?? this.seats[0];
    return this.#send("POST", "/moves", seat, { type, target, revision, ...content });
  }

  /** `name` is whose seat it acts on. Seats may have moved since the player saw them. */
  async command(type, name) {
    const own = type === "remove" && this.holds(name);
    const seat = name && this.room.seats.findIndex((one) => one.name === name);
    const asker = own || (this.#host ?? this.seats[0]);
    const done = await this.#send("POST", "/commands", asker, { type, seat, name });
    if (done && own) this.#lose(own);
    return done;
  }

  configure(options) {
    return this.#send("PATCH", "", this.#host, options);
  }

  /** Rejects with the refusal. Without a file, goes back to the built-in deck. */
  useDeck(file, add = false) {
    const query = file && { name: file.name, add };
    return call(file ? "PUT" : "DELETE", this.#path("/deck"), {
      token: this.#host.token,
      body: file,
      query,
    });
  }

  saveOverrulings() {
    const { token } = this.seats[0];
    download("casa.lex", "GET", this.#path("/overrulings"), { token }).catch((refusal) =>
      toast(refusal.message),
    );
  }

  reconnect() {
    this.#following?.abort();
    if (!this.seated) return;
    const [seat] = this.seats;
    this.#following = new AbortController();
    follow(this.#path("/events"), seat.token, this.#following.signal, {
      onview: (room) => this.#show(room),
      onalive: () => {
        for (const { token } of this.seats)
          call("POST", this.#path("/heartbeat"), { token }).catch(() => {});
      },
      ondrop: (failure) => {
        this.outage = failure?.status >= 500 ? "server" : "line";
        redraw();
      },
      onlost: (refusal) => {
        toast(refusal.message);
        this.#lose(seat);
      },
    });
    if (!this.invitation) this.#fetchInvitation();
  }

  get #host() {
    return this.holds(this.room?.seats.find((seat) => seat.host).name);
  }

  #path(ending) {
    return `rooms/${this.code}${ending}`;
  }

  async #fetchInvitation() {
    this.invitation = await call("GET", this.#path("/invitation")).catch(() => null);
    redraw();
  }

  #keep(seats) {
    this.seats = seats;
    remember(`room.${this.code}`, seats);
  }

  #lose(seat) {
    if (seat === this.seats[0]) Object.assign(this, { room: null, covered: true });
    this.#keep(this.seats.filter((other) => other !== seat));
    if (!this.seated) location.hash = "play";
    this.reconnect();
    redraw();
  }

  async #admit(path, json) {
    if (this.#underway.has(path)) return;
    this.#underway.add(path);
    const { token, room } = await call("POST", path, { json, signal: timeout(PATIENCE) }).finally(
      () => this.#underway.delete(path),
    );
    const seat = { name: room.seats[room.seat].name, token };
    if (!this.seated) {
      Object.assign(this, { code: room.code, room, covered: false });
      remember("name", seat.name);
      remember("last-room", room.code);
      remember(`told.${room.code}`, room.revision);
      history.replaceState(null, "", `#room=${room.code}`);
    }
    this.#keep([...this.seats.filter((other) => other.name !== seat.name), seat]);
    this.reconnect();
    redraw();
  }

  /** When a reply is lost the request goes again, and its id makes it count once. */
  #send(method, ending, seat, body) {
    const json = method === "POST" ? { ...body, id: newId() } : body;
    const path = this.#path(ending);
    const attempt = async ([pause, ...later]) => {
      try {
        return await call(method, path, {
          json,
          token: seat.token,
          signal: timeout(PATIENCE),
        });
      } catch (refusal) {
        if (refusal.status === 401) this.#lose(seat);
        if (!(refusal.passing && pause)) throw refusal;
        await sleep(pause);
        return attempt(later);
      }
    };
    return this.#once(JSON.stringify(body), async () => {
      // One at a time, so that strokes and clues arrive in the order they were made.
      const turn = this.#queue.then(() => attempt(RETRY_PAUSES));
      this.#queue = turn.catch(() => {});
      const room = await turn;
      if (room && seat === this.seats[0]) this.#show(room);
    });
  }

  /** A second tap on something that is under way does nothing. */
  async #once(what, action) {
    if (this.#underway.has(what)) return false;
    this.#underway.add(what);
    try {
      await action();
      return true;
    } catch (refusal) {
      toast(refusal.message);
      redraw();
      return false;
    } finally {
      this.#underway.delete(what);
    }
  }

  #show(room) {
    const before = this.room;
    // A server that lost power may come back without its last moves.
    if (before && room.revision < before.revision && !this.outage) return;
    if (this.seats.length > 1 && before && room.games !== before.games) this.covered = true;
    if (before && !this.covered) news(before, room).forEach(speak);
    Object.assign(this, { room, outage: null });
    this.#clockOffset = room.now - Date.now() / 1000;
    this.#countPhones();
    redraw();
  }

  /** The option follows the seats when they change, and is the host's to choose otherwise. */
  #countPhones() {
    if (this.room.game || !this.hosting || this.holdsEveryone === this.#heldEveryone) return;
    this.#heldEveryone = this.holdsEveryone;
    if (this.room.one_phone !== this.holdsEveryone)
      this.configure({ one_phone: this.holdsEveryone });
  }
}

function news(before, { game, games }) {
  const heard = games === before.games ? (before.game?.messages.at(-1)?.number ?? 0) : 0;
  const messages = game?.messages.filter((message) => message.number > heard) ?? [];
  const ending = !before.game?.outcome && game?.outcome ? [game.outcome.message] : [];
  return [...messages.map((message) => message.text), ...ending];
}

export const session = new Session();

// A phone that was locked may hold a connection that no longer exists.
document.addEventListener("visibilitychange", () => document.hidden || session.reconnect());
addEventListener("online", () => session.reconnect());
