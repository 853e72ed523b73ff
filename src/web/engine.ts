/** A worker that runs the library. It starts when it is first asked. */
import type { FromWorker, Progress, Questions, ToWorker } from "./protocol";

/** The build fills these in. */
declare const WORKER_SOURCE: string;
declare const LIBRARY_CODE: string;

/** The library's reason, as a sentence. */
export class Refusal extends Error {}

export class Engine {
  private worker: Worker | undefined;
  private waiting: ((answer: string) => void)[] = [];

  constructor(private readonly onProgress?: (progress: Progress) => void) {}

  ask<Name extends keyof Questions>(
    name: Name,
    ...texts: Parameters<Questions[Name]>
  ): Promise<ReturnType<Questions[Name]>> {
    return new Promise((resolve, reject) => {
      this.waiting.push((answer) => {
        if (answer.startsWith("!")) reject(new Refusal(sentence(answer.slice(1))));
        else resolve(JSON.parse(answer) as ReturnType<Questions[Name]>);
      });
      (this.worker ??= this.start()).postMessage([name, ...texts] satisfies ToWorker);
    });
  }

  /** Ends any work. Its questions are never answered, so nothing stale can reach the page. */
  stop(): void {
    if (this.waiting.length === 0) return;
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting = [];
  }

  private start(): Worker {
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (typeof data === "string") this.waiting.shift()?.(data);
      else this.onProgress?.(data);
    };
    worker.postMessage(LIBRARY_CODE satisfies ToWorker);
    return worker;
  }
}

const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export function sentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

export function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}
