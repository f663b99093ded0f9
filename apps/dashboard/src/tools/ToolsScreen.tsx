import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Column, Page } from '../kit/layout.js';
import { SearchBox } from '../kit/SearchBox.js';
import { Empty, Loaded } from '../kit/states.js';
import { useUrlState } from '../kit/url-state.js';
import { useTools } from './mcp.js';
import { ToolRunner } from './ToolRunner.js';

export default function ToolsScreen(): ReactNode {
  const [{ q = '', tool: name }] = useUrlState();
  const tools = useTools();
  return (
    <Page
      title="Tool explorer"
      badge={tools.data && <span className="dim">{tools.data.length} tools</span>}
      toolbar={<SearchBox label="Find a tool" />}
    >
      <Loaded from={tools}>
        {(all) => {
          const chosen = all.find((tool) => tool.name === name);
          const matching = all
            .filter((tool) => `${tool.name} ${tool.title}`.toLowerCase().includes(q.toLowerCase()))
            .sort((one, other) => one.name.localeCompare(other.name));
          return (
            <div className="split">
              <nav className="split-list" aria-label="Tools">
                {matching.map((tool) => (
                  <Link
                    key={tool.name}
                    to="."
                    search={{ ...(q && { q }), tool: tool.name }}
                    className="nav-link"
                  >
                    {tool.name}
                  </Link>
                ))}
                {matching.length === 0 && <p className="nothing">No tool matches.</p>}
              </nav>
              <Column key={name} width={720}>
                {chosen ? (
                  <ToolRunner tool={chosen} />
                ) : (
                  <Empty title="Choose a tool">
                    These are the MCP tools that your role gives an assistant. Each runs at the real
                    endpoint, as you.
                  </Empty>
                )}
              </Column>
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
