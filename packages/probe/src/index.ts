export { type Asking, askToSpend, confirmSpend, type Spend } from "./consent.ts";
export {
  type DoctorOptions,
  type DoctorReport,
  doctorSpend,
  runDoctor,
} from "./doctor/doctor.ts";
export { formatDoctor } from "./doctor/format.ts";
export { isTimeout, unusable, wordsOf } from "./errors.ts";
export { type LoadOptions, type LoadPlan, loadSpend, planLoad } from "./load/plan.ts";
export type { LoadReport } from "./load/report.ts";
export { readRequest } from "./load/request.ts";
export { runLoad } from "./load/run.ts";
export { type Percentiles, percentilesOf, tally } from "./load/statistics.ts";
export { loadTables } from "./load/tables.ts";
export { type Progress, showProgress } from "./progress.ts";
export { isLoopback, openTarget, type Target, type TargetOptions } from "./target.ts";
