// `npm run migration -- NAME` writes the SQL that takes the migrations to the schema.
// With `--check` it prints that SQL instead, and fails if there is any.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';

const MIGRATIONS = 'prisma/migrations';
const SCHEMA = 'prisma/schema';
const DRIFT_EXIT_CODE = 2;

async function replayMigrations() {
  const database = await PGlite.create({ extensions: { btree_gist, pg_trgm } });
  const folders = readdirSync(MIGRATIONS, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  for (const name of folders.map((folder) => folder.name).sort()) {
    await database.exec(readFileSync(`${MIGRATIONS}/${name}/migration.sql`, 'utf8'));
  }
  return database;
}

async function loadSchemaEngine() {
  const bindingsUrl = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', bindingsUrl));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

async function diffAgainstSchema(database) {
  const files = readdirSync(SCHEMA).map((path) => ({
    path,
    content: readFileSync(`${SCHEMA}/${path}`, 'utf8'),
  }));
  const datamodels = files.map(({ path, content }) => [path, content]);
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
  const engine = await bindings.SchemaEngine.new({ datamodels }, () => {}, adapter);
  const { stdout, exitCode } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === DRIFT_EXIT_CODE ? stdout : undefined;
}

const [name] = process.argv.slice(2);
if (!name) {
  console.error('Name the migration: npm run migration -- add_invoices');
  process.exit(1);
}

await loadSchemaEngine();
const database = await replayMigrations();
const sql = await diffAgainstSchema(database);
await database.close();

if (!sql) {
  console.log('The migrations match the schema.');
} else if (name === '--check') {
  console.log(sql);
  process.exit(1);
} else {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const folder = `${MIGRATIONS}/${stamp}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}. Add SELECT scope_to_shop('Table') for each new shop table.`);
}
