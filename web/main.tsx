import './jitless.ts';
import { render } from 'preact';
import { App } from './app.tsx';

const page = document.getElementById('page') as HTMLElement;
page.replaceChildren();
render(<App />, page);
