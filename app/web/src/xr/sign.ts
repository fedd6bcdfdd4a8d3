import * as THREE from "three";

export interface Choice {
  label: string;
  run: () => void;
  isOn?: boolean;
}

/** A line of text, or a row of buttons. */
export type Row = string | Choice[];

const [width, height, rowHeight] = [768, 896, 64];
const metresWide = 0.42;

/** A panel that floats in a headset's room, where the page itself cannot be seen. */
export class Sign extends THREE.Mesh<THREE.PlaneGeometry, THREE.MeshBasicMaterial> {
  rows: Row[] = [];
  private readonly painter: CanvasRenderingContext2D;
  private lines: Row[] = [];
  private drawn = "";

  constructor() {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const map = Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace, anisotropy: 4 });
    const metresHigh = (metresWide * height) / width;
    super(new THREE.PlaneGeometry(metresWide, metresHigh).translate(0, -metresHigh / 2, 0), new THREE.MeshBasicMaterial({ map, transparent: true, fog: false, depthTest: false }));
    this.painter = canvas.getContext("2d")!;
    this.renderOrder = 10;
    this.frustumCulled = false;
  }

  show(rows: Row[]): void {
    const { painter } = this;
    Object.assign(painter, { font: "32px Inter, system-ui, sans-serif", textBaseline: "middle", textAlign: "center" });
    this.rows = rows;
    this.lines = rows.flatMap((row) => (typeof row === "string" ? this.wrap(row) : row.length > 0 ? [row] : [])).slice(0, height / rowHeight);
    if (this.drawn === (this.drawn = JSON.stringify(rows))) return;
    painter.clearRect(0, 0, width, height);
    painter.fillStyle = "#14171be8";
    painter.fillRect(0, 0, width, this.lines.length * rowHeight);
    this.lines.forEach((line, index) => {
      const cells: Partial<Choice>[] = typeof line === "string" ? [{ label: line }] : line;
      const room = width / cells.length;
      cells.forEach(({ label, run, isOn }, column) => {
        painter.fillStyle = isOn ? "#2570c8" : "#39414b";
        if (run) painter.fillRect(column * room + 6, index * rowHeight + 5, room - 12, rowHeight - 10);
        painter.fillStyle = "#eef1f4";
        painter.fillText(label ?? "", (column + 0.5) * room, (index + 0.5) * rowHeight, room - 24);
      });
    });
    this.material.map!.needsUpdate = true;
  }

  /** Gives whether the ray, which is in the world's space, has met it. */
  press(ray: THREE.Ray): boolean {
    const place = new THREE.Raycaster(ray.origin, ray.direction).intersectObject(this)[0]?.uv;
    const line = place && this.lines[Math.floor(((1 - place.y) * height) / rowHeight)];
    if (place && Array.isArray(line)) line[Math.floor(place.x * line.length)]?.run();
    return line !== undefined;
  }

  private wrap(text: string): Row[] {
    const lines: string[] = [];
    for (const word of text.split(" ").filter(Boolean)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.painter.measureText(longer).width < width - 40) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }
}
