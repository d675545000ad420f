// Code generated from proto/ by `npm run generate`. DO NOT EDIT.

package zerolayertest

var (
	routeAddScript       = route{method: "POST", path: "/_zerolayer/script"}
	routeAdvanceClock    = route{method: "POST", path: "/_zerolayer/clock"}
	routeGetState        = route{method: "GET", path: "/_zerolayer/state"}
	routeReset           = route{method: "POST", path: "/_zerolayer/reset"}
	routeListRequests    = route{method: "GET", path: "/_zerolayer/requests"}
	routeListCacheMisses = route{method: "GET", path: "/_zerolayer/cache-misses"}
)
