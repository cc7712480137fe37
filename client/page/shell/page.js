// What stands round the program: choosing what it shows from the address, and the page's own controls.

const element = id => document.getElementById(id);
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
let program = null;
let lastTitle = '';
let drops = 0;

function tell(text, bad = false) {
  element('status').textContent = text;
  element('status').classList.toggle('bad', bad);
}

function fail(reason) {
  element('still').hidden = false;
  document.body.classList.add('reading');
  document.body.dataset.state = 'failed';
  tell(`The battle cannot be played here, so this is a still. ${reason?.message ?? reason}`, true);
}

// WebGL that the browser does in software is slower than the program's own drawing.
function hasGraphicsCard() {
  const gl = document.createElement('canvas').getContext('webgl', {failIfMajorPerformanceCaveat: true});
  const names = gl?.getExtension('WEBGL_debug_renderer_info');
  const software = /swiftshader|llvmpipe|software|basic render/i;
  const real = gl && !software.test(gl.getParameter(names ? names.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return Boolean(real);
}

// The command line that the address asks for.
function commandFor(view, address, withMoment) {
  const moment = ['turn', 'line', 'time', 'slide'].find(name => withMoment && address.has(name));
  const words = view.play && address.has('play') ? [...view.play, '--side', address.get('play')]
    : [...view.command, ...(moment ? [`--${moment}`, address.get(moment), ...moment === 'slide' ? [] : ['--paused']] : view.moment)];
  if (reducedMotion.matches && !words.includes('--reduced-motion')) words.push('--reduced-motion');
  words.push('--renderer', address.get('renderer') ?? (hasGraphicsCard() ? 'auto' : 'cpu'));
  return [...words, '--', ...view.files];
}

// Keeps the controls and the log in step with the window's title.
function followTitle() {
  if (document.title === lastTitle) return;
  lastTitle = document.title;
  document.body.classList.toggle('paused', / - (paused|ended)\b/.test(lastTitle));
  const turn = /^Ringside - turn (\d+)/.exec(lastTitle)?.[1];
  const slide = /^Ringside - presenting (\d+)/.exec(lastTitle)?.[1];
  const heading = element('log').querySelector(slide ? `[data-slide="${slide}"]` : `[data-turn="${turn}"]`);
  if (heading?.className === 'now') return;
  element('log').querySelector('.now')?.removeAttribute('class');
  if (!heading) return;
  heading.className = 'now';
  element('log').scrollTop = heading.offsetTop - element('log').clientHeight / 4;
}

function saveFile(name, bytes) {
  const link = Object.assign(document.createElement('a'), {download: name, href: URL.createObjectURL(new Blob([bytes]))});
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

const host = {
  onRound() {
    followTitle();
    if (document.body.dataset.state === 'running') return;
    document.body.dataset.state = 'running';
    performance.mark('first frame');
    element('still').hidden = true;
    element('open-menu').hidden = false;
    if (!element('status').classList.contains('bad')) tell('');
  },
  onLog(html) {
    element('log').innerHTML = html;
    lastTitle = '';
  },
  onSave: saveFile,
  onCopy: text => navigator.clipboard?.writeText(text).catch(error => tell(`Cannot copy: ${error.message}`, true)),
  onChooseFile: () => element('file').click(),
  onFullScreen: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())
    ?.catch(error => tell(`No full screen: ${error.message}`, true)),
  onFailure: fail,
};

// A canvas keeps its first kind of context for good, so each run has its own.
function newCanvas() {
  element('canvas')?.remove();
  const canvas = Object.assign(document.createElement('canvas'), {id: 'canvas', tabIndex: 0});
  canvas.setAttribute('role', 'application');
  canvas.setAttribute('aria-label', 'The battle. Space pauses, and the arrows step by turn. Its log follows as text.');
  element('stage').prepend(canvas);
  canvas.addEventListener('webglcontextlost', event => event.preventDefault());
  for (const type of ['webglcontextrestored', 'contextrestored']) canvas.addEventListener(type, () => program.redraw(true));
  // SDL sets the size at every resizing of the window, even to what it was, and that wipes the canvas.
  new MutationObserver(() => program.redraw(false)).observe(canvas, {attributeFilter: ['width', 'height']});
  canvas.focus({preventScroll: true});
  return canvas;
}

// Starts the program afresh on what the address names. A moment that the battle lacks is told of, and passed over.
async function show(withMoment = true) {
  const address = new URLSearchParams(location.hash.slice(1));
  const number = Math.min(Math.max(parseInt(address.get('battle'), 10) || 1, 1), manifest.views.length);
  const view = manifest.views[number - 1];
  for (const link of document.querySelectorAll('nav a')) {
    if (link.hash === `#battle=${number}`) link.ariaCurrent = 'page'; else link.removeAttribute('aria-current');
  }
  if (address.has('battle')) document.querySelector('[aria-current]')?.scrollIntoView({block: 'nearest'});
  for (const button of document.querySelectorAll('[data-play]')) button.hidden = !view.play;
  document.body.dataset.state = 'loading';
  program?.stop();
  program = new Program(newCanvas(), host);
  if (await program.start(commandFor(view, address, withMoment)) === null) return;
  const reason = program.complaints.at(-1)?.replace(/^ringside: /, '') ?? 'The program stopped.';
  if (!withMoment) throw reason;
  tell(reason, true);
  await show(false);
}

let shown = Promise.resolve();
function restart() {
  shown = shown.then(() => { tell(element('still').hidden ? '' : 'Loading…'); return show(); }).catch(fail);
}

// Files that come together share a folder, so that a scenario finds its sheets and its art.
async function openFiles(list) {
  const mostBytes = 256 << 20;
  const files = [...list];
  if (!files.length || !program?.running) return;
  if (files.reduce((sum, file) => sum + file.size, 0) > mostBytes) throw new Error('It is over 256 MiB, which is the limit.');
  const folder = `dropped/${++drops}`;
  const copies = new Map();
  for (const file of files) {
    const path = `${manifest.folder}/${folder}/${file.name}`;
    copies.set(path, new Uint8Array(await file.arrayBuffer()));
    await addSamples(copies, path);
  }
  for (const [path, bytes] of copies) program.write(path, bytes);
  const battle = files.find(file => /\.(jsonl?|log|gz|html)$/i.test(file.name) && !/theme/i.test(file.name)) ?? files[0];
  program.drop(`${folder}/${battle.name}`);
}
const cannotOpen = error => tell(`The file cannot be opened. ${error.message}`, true);

// These keys stay the browser's: its shortcuts, those for the page's controls, and Tab unless there are two battles to
// choose between.
function isForBrowser(event) {
  if (element('menu').open || document.body.dataset.state === 'failed') return true;
  if (event.getModifierState('AltGraph')) return false;
  if ((event.ctrlKey || event.metaKey) && event.key === 'c') return !getSelection().isCollapsed;
  if (event.ctrlKey || event.metaKey) return !/^(o|s|ArrowUp|ArrowDown)$/.test(event.key);
  if (event.key === 'Tab') return event.shiftKey || event.target !== element('canvas') || manifest.views[0].files.length < 2;
  if (event.key === 'Enter' || event.key === ' ') return Boolean(event.target.closest?.('button, a, summary'));
  return event.altKey || /^F([2-9]|1\d)$/.test(event.key);
}

// SDL guesses a key from a code that varies by layout and browser, so it is told what was typed instead. A layout with
// no Latin letters has them where a US one does.
function takeKey(event) {
  if (isForBrowser(event)) return;
  event.preventDefault();
  if (manifest.views.length > 1 && /^[<>]$/.test(event.key)) {
    const links = [...document.querySelectorAll('nav a')];
    links[links.findIndex(link => link.ariaCurrent) + (event.key === '>' ? 1 : -1)]?.click();
    return;
  }
  const text = [...event.key].length === 1 ? event.key : '';
  const letter = /\p{L}/u.test(text);
  const latin = letter && text > '~' ? /^Key(.)$/.exec(event.code)?.[1] : null;
  const name = latin ?? {' ': 'Space', Enter: 'Return'}[event.key] ?? event.key.replace(/^Arrow/, '');
  const ctrl = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  program?.press(name, {text, ctrl, shift: event.shiftKey && (letter || !text), repeat: event.repeat});
}

function listenToInput() {
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(type, () => { if (document.body.dataset.state === 'running') tell(''); }, true);
  }
  addEventListener('keydown', takeKey, true);
  // A browser lets sound start only within a gesture.
  for (const type of ['keydown', 'mousedown', 'touchend']) {
    addEventListener(type, () => program?.module?.SDL2?.audioContext?.resume().catch(() => {}), true);
  }
  for (const type of ['keydown', 'keyup', 'keypress']) addEventListener(type, event => event.stopPropagation(), true);
  for (const type of ['mousedown', 'mouseup', 'mousemove', 'mouseout', 'touchstart', 'touchmove', 'touchend', 'wheel',
                      'resize', 'visibilitychange']) {
    addEventListener(type, () => program?.wake(), {capture: true, passive: true});
  }
  for (const type of ['dragenter', 'dragover']) {
    addEventListener(type, event => { event.preventDefault(); document.body.classList.add('dropping'); });
  }
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', event => {
    event.preventDefault();
    document.body.classList.remove('dropping');
    openFiles(event.dataTransfer.files).catch(cannotOpen);
  });
  element('file').onchange = ({target}) => openFiles(target.files).catch(cannotOpen).then(() => { target.value = ''; });
}

function wireControls() {
  let stillSince = 0;
  element('stage').onpointermove = () => {
    document.body.classList.add('stirred');
    clearTimeout(stillSince);
    stillSince = setTimeout(() => document.body.classList.remove('stirred'), 2500);
  };
  element('pad').hidden = false;
  element('open-menu').onclick = element('pad-menu').onclick = () => element('menu').showModal();
  element('menu').onclick = ({target}) => { if (target === element('menu')) target.close(); };
  element('menu').onclose = () => element('canvas')?.focus({preventScroll: true});
  element('show-log').onclick = () => document.body.classList.toggle('reading');
  element('choose-file').onclick = host.onChooseFile;
  for (const button of document.querySelectorAll('[data-key]')) {
    button.onclick = () => program?.press(button.dataset.key, {ctrl: 'ctrl' in button.dataset});
  }
  for (const button of document.querySelectorAll('[data-play]')) {
    button.onclick = () => {
      const battle = new URLSearchParams(location.hash.slice(1)).get('battle') ?? 1;
      const hash = `#battle=${battle}${button.dataset.play && `&play=${button.dataset.play}`}`;
      if (hash === location.hash) restart(); else location.hash = hash;
    };
  }
  // SDL measures the canvas only when the whole window is resized.
  new ResizeObserver(() => dispatchEvent(new UIEvent('resize'))).observe(element('stage'));
}

function lacking() {
  // The least module that uses a vector instruction.
  const vectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  if (!globalThis.WebAssembly) return 'This browser has no WebAssembly, or has it turned off.';
  if (!globalThis.DecompressionStream || !WebAssembly.validate(new Uint8Array(vectors))) {
    return 'This browser is too old: the player needs Chrome 91, Firefox 113 or Safari 16.4.';
  }
  return null;
}

if (lacking()) {
  fail(lacking());
} else {
  listenToInput();
  wireControls();
  addEventListener('hashchange', restart);
  restart();
}
