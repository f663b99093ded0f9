import { mountApp } from '../../ui/index.js';
import { App } from './App.js';

mountApp(<App />);
