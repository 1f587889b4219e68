import type { ObjectRef } from "kverdict";

import { useAnswer } from "../client.js";
import type { Scene } from "../protocol.js";
import { Badge, nameOf, Pending, Table } from "./common.js";
import type { ViewProps } from "./release.js";

const MOST_NAMED = 6;

function some(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export function Routes({ scene, verdicts, selected }: ViewProps) {
  const services = [...verdicts.values()]
    .map(({ object }) => object)
    .filter(({ kind, apiVersion }) => kind === "Service" && apiVersion === "v1");
  const service = services.find((object) => object === selected?.object) ?? services[0];
  if (!service) return <p class="empty">There are no Services here.</p>;
  return (
    <>
      <h2>Where each node sends {nameOf(service)}</h2>
      {service !== selected?.object && <p class="muted">Select another Service in the list to see its routes.</p>}
      <RoutesOf key={nameOf(service)} service={service} scene={scene} />
    </>
  );
}

function RoutesOf({ service, scene }: { service: ObjectRef; scene: Scene }) {
  const answer = useAnswer("routes", service, scene);
  if (!answer.result) return <Pending answer={answer} />;
  const { routes = [], ignored } = { ...answer.result.service };
  const worstFirst = routes.toSorted((a, b) => Number(a.action === "forward") - Number(b.action === "forward"));
  return (
    <>
      {ignored && <p class="notice Unknown">{ignored}</p>}
      {routes.length > 0 && (
        <Table columns={["Nodes", "Port", "Via", "Traffic", "Endpoints", "Why"]}>
          {worstFirst.map(({ nodes, port, protocol, family, via, action, endpoints, reason }) => (
            <tr>
              <td>{some(nodes) || "any"}</td>
              <td>
                {port} {protocol} {family}
              </td>
              <td>{via}</td>
              <td>
                <Badge status={action === "forward" ? "Ready" : "Failed"}>{action}</Badge>
              </td>
              <td>{some(endpoints) || "none"}</td>
              <td>{reason}</td>
            </tr>
          ))}
        </Table>
      )}
      {answer.result.assumptions.slice(0, MOST_NAMED).map((assumption) => (
        <p class="muted">{assumption}</p>
      ))}
    </>
  );
}
