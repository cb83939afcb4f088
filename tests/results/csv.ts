import Papa from 'papaparse';
import { call } from '../support/api';

/** One of a competition's CSV files, as rows keyed by its headers. */
export async function download(as, path, name) {
  const { status, text } = await call('GET', `${path}/${name}.csv`, { as });
  const { data, errors } = Papa.parse(text, { header: true, skipEmptyLines: true });
  expect({ status, errors }).toEqual({ status: 200, errors: [] });
  return data;
}
