-- Gives 1 LOOT in each campaign in turn, with a new idempotency key each time.
-- Arguments: a prefix for the keys, then each campaign's path and token.
local campaigns, prefix, sent = {}, "", 0

function init(args)
  prefix = args[1]
  for at = 2, #args, 2 do table.insert(campaigns, {args[at], args[at + 1]}) end
end

function request()
  sent = sent + 1
  local campaign = campaigns[sent % #campaigns + 1]
  return wrk.format("POST", "/api/v1" .. campaign[1] .. "/entries", {
    ["Authorization"] = "Bearer " .. campaign[2],
    ["Content-Type"] = "application/json",
    ["Idempotency-Key"] = prefix .. "-" .. sent,
  }, '{"type": "give", "character": "Ash", "to": "Bram", "loot": 1}')
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('{"rate": %f, "p99": %f, "failed": %d}\n',
    (summary.requests - errors.status) * 1e6 / summary.duration, latency:percentile(99) / 1e3,
    errors.status + errors.connect + errors.read + errors.write + errors.timeout))
end
