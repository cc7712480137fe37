// Runs `ringside ARGUMENT...` in this page: the whole program as WebAssembly, on a copy of its files in memory.
// platform/web/browser.c is the other side of the calls made here.
'use strict';

const manifest = JSON.parse(document.getElementById('manifest').textContent);

// The bytes that a script element holds, packed and in base64.
function unpack(id, packing) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream(packing))).arrayBuffer();
}

// The browser decodes sounds for the program, which finds their samples beside them: the rate and the numbers
// of channels and of samples in 32 bits, then the frames in 16. One that cannot be decoded is left for the program to complain of.
async function addSamples(files, path) {
  if (!/\.(wav|ogg|oga|opus|flac|mp3|aiff?)$/i.test(path)) return;
  const sound = await new OfflineAudioContext(2, 1, 48000).decodeAudioData(files.get(path).slice().buffer).catch(() => null);
  if (!sound) return;
  const channels = sound.numberOfChannels;
  const head = new Int32Array([sound.sampleRate, channels, sound.length * channels]);
  const samples = new Int16Array(new ArrayBuffer(head.byteLength + 2 * sound.length * channels), head.byteLength);
  new Int32Array(samples.buffer, 0, head.length).set(head);
  for (let channel = 0; channel < channels; channel++) {
    const levels = sound.getChannelData(channel);
    for (let i = 0; i < levels.length; i++) samples[i * channels + channel] = Math.max(-1, Math.min(levels[i], 1)) * 32767;
  }
  files.set(`${path}.samples`, new Uint8Array(samples.buffer));
}

async function load() {
  const [code, archive] = await Promise.all([
    unpack('program', 'gzip').then(bytes => WebAssembly.compile(bytes)), unpack('files', 'deflate')]);
  const files = new Map();
  let offset = 0;
  for (const {path, size} of manifest.files) {
    files.set(path, new Uint8Array(archive, offset, size));
    offset += size;
  }
  await Promise.all(manifest.files.map(({path}) => addSamples(files, path)));
  return {code, files};
}

class Program {
  static loaded = null;

  // `host` hears from the program: onRound(), onLog(html), onSave(name, bytes), onCopy(text), onChooseFile(),
  // onFullScreen() and onFailure(reason). One that opens no window needs neither host nor canvas.
  constructor(canvas, host) {
    Object.assign(this, {canvas, host, output: [], complaints: [], running: false, frame: 0, timer: 0});
  }

  // Gives the exit status, or null once the program's window is open and running.
  async start(words, moreFiles = []) {
    const {code, files} = await (Program.loaded ??= load());
    this.module = await createRingside({
      canvas: this.canvas, host: this.host, noInitialRun: true,
      instantiateWasm: (imports, done) => {
        WebAssembly.instantiate(code, imports).then(done, error => this.host?.onFailure(error));
        return {};
      },
      preRun: [module => { module.ENV.RINGSIDE_ASSETS = manifest.overlay; }],
      stdin: () => null,
      stdout: byte => this.output.push(byte),
      printErr: line => this.complaints.push(line),
      onRunning: () => { this.running = true; },
    });
    this.module.FS.mkdirTree(manifest.overlay);
    this.module.FS.mkdirTree(manifest.folder);
    this.module.FS.chdir(manifest.folder);
    for (const [path, bytes] of [...files, ...moreFiles]) this.write(path, bytes);
    const status = this.module.callMain([...words]);
    this.wake();
    return this.running ? null : status;
  }

  write(path, bytes) {
    const {FS} = this.module;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, bytes, {canOwn: true});
  }

  // Has the loop go round at the next refresh, which a hidden page does not have.
  wake() {
    clearTimeout(this.timer);
    if (this.running) this.frame ||= requestAnimationFrame(() => this.goRound());
  }

  goRound() {
    const shortNap = 0.05;
    this.frame = 0;
    try {
      const nap = this.module._rs_browser_round();
      if (nap < shortNap) this.wake(); else this.timer = setTimeout(() => this.wake(), nap * 1000);
      this.host.onRound();
    } catch (error) {
      this.stop();
      this.host.onFailure(this.complaints.at(-1) ?? error);
    }
  }

  // Presses a key, by SDL's name for it.
  press(name, {text = '', ctrl = false, shift = false, repeat = false}) {
    const types = ['string', 'string', 'boolean', 'boolean', 'boolean'];
    if (this.running) this.module.ccall('rs_browser_press', null, types, [name, text, ctrl, shift, repeat]);
    this.wake();
  }

  // As if the file had been dropped on a window.
  drop(path) {
    if (this.running) this.module.ccall('rs_browser_drop', null, ['string'], [path]);
    this.wake();
  }

  // Has it draw everything again: the canvas was wiped or, with `device`, its context was lost and is back.
  // It draws at once, since the browser would show the wiped canvas until the next refresh.
  redraw(device) {
    if (!this.running) return;
    this.module._rs_browser_redraw(device);
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.goRound();
  }

  // Lets go of all that would keep the program alive.
  stop() {
    this.running = false;
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.module?.JSEvents.removeAllEventListeners();
    this.module?.SDL2?.audioContext?.close();
    this.module?.ctx?.getExtension?.('WEBGL_lose_context')?.loseContext();
  }
}
