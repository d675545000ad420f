export { askToSpend, type Spend } from "./consent.ts";
export {
  type DoctorOptions,
  type DoctorReport,
  doctorSpend,
  runDoctor,
} from "./doctor/doctor.ts";
export { formatDoctor } from "./doctor/format.ts";
export { type LoadOptions, type LoadPlan, loadSpend, planLoad } from "./load/plan.ts";
export { showProgress } from "./load/progress.ts";
export type { LoadReport } from "./load/report.ts";
export { readRequest } from "./load/request.ts";
export { runLoad } from "./load/run.ts";
export { loadTables } from "./load/tables.ts";
export { openTarget, type Target, type TargetOptions } from "./target.ts";
