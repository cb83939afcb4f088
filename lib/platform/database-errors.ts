interface DriverError {
  name?: string;
  message?: string;
  code?: unknown;
  syscall?: unknown;
  keyPattern?: object;
  errorResponse?: unknown;
}

const asDriverError = (error: unknown): DriverError => (typeof error === 'object' && error) || {};

/** Whether a unique index refused the write; with `field`, an index that covers that field. */
export function isDuplicateKey(error: unknown, field?: string): boolean {
  const { code, keyPattern = {} } = asDriverError(error);
  return code === 11000 && (field === undefined || field in keyPattern);
}

const UNREACHABLE =
  /^(Mongo(ose)?ServerSelection|MongoNetwork(Timeout)?|(Mongo)?PoolCleared(OnNetwork)?|MongoNotConnected|MongoTopologyClosed|MongoClientClosed|MongoWriteConcern)Error$/;

/** The server's codes for shutting down, stepping down and not being the primary. */
const FAILOVER_CODES: unknown[] = [91, 189, 10107, 11600, 11602, 13435, 13436];

const BROKEN_SOCKET_CODES: unknown[] = ['ECONNRESET', 'EPIPE'];

export function isDatabaseDown(error: unknown): boolean {
  const { name = '', message = '', code, syscall, errorResponse } = asDriverError(error);
  // The driver passes the system's own error on, when it writes to a server whose end it has not yet noticed.
  if (syscall === 'write' && BROKEN_SOCKET_CODES.includes(code)) return true;
  // `insertMany` and `bulkWrite` wrap whatever stopped them, a lost connection too.
  if (name === 'MongoBulkWriteError' && isDatabaseDown(errorResponse)) return true;
  return (
    UNREACHABLE.test(name) ||
    (name.startsWith('Mongo') &&
      (FAILOVER_CODES.includes(code) || /buffering timed out|Connection operation/.test(message)))
  );
}

/** The system's code, and the one that MongoDB gives when it will not risk its last room on an index. */
const NO_ROOM_CODES: unknown[] = ['ENOSPC', 14031];

export function isDiskFull(error: unknown): boolean {
  return NO_ROOM_CODES.includes(asDriverError(error).code);
}
