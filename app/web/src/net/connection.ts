import { tr } from "../text";
import { type Message, protocolVersion, readPacket, type Request } from "./protocol";

const framesBetweenReceipts = 5;
const patience = 10_000;

/** The WebSocket. Once it has been welcomed, it gets back in by itself whenever it drops. */
export class Connection {
  key: string;
  isJoined = false;
  private socket?: WebSocket;
  private seq = 0;
  private timer = 0;
  private wasJoined = false;

  constructor(
    private readonly hello: Request,
    private readonly receive: (message: Message, body: ArrayBuffer) => void,
  ) {
    this.key = hello.key ?? "";
    this.open();
  }

  /** Gives its number, which comes back as a snapshot's `ack`. */
  send(request: Request): number {
    this.seq += 1;
    if (this.isJoined) this.socket?.send(JSON.stringify({ ...request, seq: this.seq }));
    return this.seq;
  }

  private open(): void {
    const url = new URL("socket", location.href);
    url.protocol = "wss:";
    const socket = (this.socket = new WebSocket(url));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify({ ...this.hello, value: protocolVersion, key: this.key }));
    socket.onmessage = (event: MessageEvent<ArrayBuffer>) => this.read(event.data);
    socket.onclose = () => this.lose();
    this.after(patience, () => this.lose());
  }

  private after(milliseconds: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, milliseconds);
  }

  private read(bytes: ArrayBuffer): void {
    const { head, body } = readPacket<Message>(bytes);
    this.after(patience, () => this.lose());
    if (head.type === "refused") {
      this.close();
    } else if (head.type === "welcome") {
      this.key = head.key;
      this.isJoined = this.wasJoined = true;
    } else if (head.type === "roster") {
      this.send({ type: "seen" });
    } else if (head.type === "snapshot" && head.frame && head.frame % framesBetweenReceipts === 0) {
      this.send({ type: "seen", value: head.frame });
    }
    this.receive(head, body);
  }

  private close(): void {
    this.isJoined = false;
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private lose(): void {
    this.close();
    if (this.wasJoined) return this.after(1000, () => this.open());
    const cause = tr("The page came, but the class does not answer.");
    const mend = tr("If it is still being hosted, a proxy or a filter is blocking WebSockets. Tell the instructor.");
    this.receive({ type: "refused", reason: "network", cause, mend }, new ArrayBuffer(0));
  }
}
