// The page's one worker, which is started when it is first needed, and again after a failure.

import { WorkerClient } from "../shared/worker-client.js";

/** @type {WorkerClient<import("./worker.js").Calls> | undefined} */
let client;

export function matchWorker() {
  if (!client || client.failure) client = new WorkerClient("match", "match_worker");
  return client;
}
