import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../api/platform/host/paths.ts';
import { findNginx } from '../support/machine/programs.ts';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Runs the configuration that the docs give, on loopback, with a certificate of its own. */
export function startNginx(directory: string, port: number, upstream: string) {
  const certificate = join(directory, 'certificate.pem');
  const key = ['-newkey', 'rsa:2048', '-nodes', '-keyout', join(directory, 'key.pem')];
  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', ['req', '-x509', ...key, ...subject, '-out', certificate], { stdio: 'pipe' });

  const site = readFileSync(join(packageRoot, 'docs', 'nginx.conf'), 'utf8')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('http://127.0.0.1:4000', upstream)
    .replaceAll('/etc/ssl/facedown', directory);
  const paths = TEMPORARY.map((kind) => `${kind}_temp_path ${join(directory, kind)};`).join('\n');
  const local = site.replace(/^http \{/m, `http { access_log off; ${paths}`);
  writeFileSync(join(directory, 'nginx.conf'), `daemon off; master_process off; pid nginx.pid;\n${local}`);

  const nginx = spawn(findNginx(), ['-p', directory, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const exited = once(nginx, 'exit');
  return { ca: readFileSync(certificate), stop: () => (nginx.kill(), exited) };
}
