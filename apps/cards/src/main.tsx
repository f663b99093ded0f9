import './cards.css';
import { App } from '@modelcontextprotocol/ext-apps';
import { createRoot } from 'react-dom/client';
import { CardApp } from './CardApp.js';

const app = new App({ name: 'bayline-cards', version: '1' });
createRoot(document.body.appendChild(document.createElement('main'))).render(<CardApp app={app} />);
