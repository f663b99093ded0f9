import { type ReactNode, use } from 'react';
import { CustomerContext } from './customer.js';

const SECTIONS = [
  { name: 'Care', path: '/portal/care', toolsets: ['care'] },
  { name: 'Things', path: '/portal/things', toolsets: ['care', 'service'] },
  { name: 'Requests', path: '/portal/requests', toolsets: ['service'] },
];

export function Sections(): ReactNode {
  const offered = use(CustomerContext)?.toolsets ?? [];
  const sections = SECTIONS.filter(({ toolsets }) =>
    toolsets.some((each) => offered.includes(each)),
  );
  if (sections.length === 0) return null;

  return (
    <nav className="sections" aria-label="Sections">
      {[{ name: 'Repairs', path: '/portal' }, ...sections].map(({ name, path }) => (
        <a key={path} href={path} aria-current={path === location.pathname ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
