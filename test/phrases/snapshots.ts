import { Connection } from '../../src/platform/database/connection.js';

const TABLES = `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`;

const WATCH_EVERY_TABLE = `
  CREATE SCHEMA snapshots;
  CREATE TABLE snapshots.changed (name text);
  CREATE FUNCTION snapshots.note() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
    BEGIN INSERT INTO snapshots.changed VALUES (TG_TABLE_NAME); RETURN NULL; END $$;
  DO $$ DECLARE each record; BEGIN
    FOR each IN ${TABLES} LOOP
      EXECUTE format('CREATE TRIGGER noted AFTER INSERT OR UPDATE OR DELETE ON %I
        FOR EACH STATEMENT EXECUTE FUNCTION snapshots.note()', each.name);
    END LOOP;
  END $$`;

/** Puts a server's database back as it was, far sooner than a shop could be seeded again. */
export async function snapshotsOf(app) {
  const connection = app.get(Connection);
  await connection.run(WATCH_EVERY_TABLE);
  const rows = await connection.run(`
    SELECT table_name AS name, string_agg(quote_ident(column_name), ', ') AS columns
    FROM information_schema.columns
    WHERE table_name IN (${TABLES}) AND table_schema = 'public' AND is_generated = 'NEVER'
    GROUP BY 1`);
  let taken = 0;
  let current;

  return {
    /** Gives a function that returns to this point. */
    async take() {
      const schema = (current = `snapshot_${++taken}`);
      const copies = rows.map(({ name }) => `CREATE TABLE ${schema}."${name}" AS TABLE "${name}"`);
      await connection.run([`CREATE SCHEMA ${schema}`, ...copies].join(';'));

      return () =>
        connection.inTransaction(async ({ run }) => {
          await run('SET LOCAL session_replication_role = replica; DELETE FROM pgboss.job');
          const changed = await run('DELETE FROM snapshots.changed RETURNING name');
          const stale = rows.filter(
            ({ name }) => current !== schema || changed.some((each) => each.name === name),
          );
          for (const { name, columns } of stale) {
            await run(`DELETE FROM "${name}"; INSERT INTO "${name}" (${columns})
              OVERRIDING SYSTEM VALUE SELECT ${columns} FROM ${schema}."${name}"`);
          }
          current = schema;
        });
    },
  };
}
