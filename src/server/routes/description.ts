import type { App, ServerContext } from "../context.ts";
import type { RouteOutline } from "../http/openapi.ts";

/** Describes the routes that are added after it. The document is made when first asked for, to spare start-up. */
export function descriptionRoutes(app: App, { settings }: ServerContext): void {
  const routes: RouteOutline[] = [];
  app.addHook("onRoute", ({ method, url, schema }) => void routes.push({ method, url, ...(schema && { schema }) }));

  let document: Promise<string> | undefined;
  app.get("/api/openapi.json", async (_request, reply) => {
    document ??= import("../http/openapi.ts").then(({ openApiDocument }) =>
      openApiDocument(routes, settings.publicUrl),
    );
    return reply.type("application/json; charset=utf-8").send(await document);
  });
}
