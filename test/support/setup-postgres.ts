import type { TestProject } from "vitest/node";
import { initdb, PostgresProcess } from "./postgres-process.ts";
import { needs } from "./programs.ts";

/** Starts one PostgreSQL for the whole run. Each test makes a database of its own in it. */
export default async function setup(project: TestProject) {
  if (!needs("PostgreSQL", initdb)) return;
  const postgres = await PostgresProcess.create();
  project.provide("postgresUrl", postgres.url);
  return () => postgres.remove();
}
