package schema

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// A misfit is the first place where a value breaks its schema.
type misfit struct {
	// path is in reverse, since it grows on the way out.
	path    []string
	problem string
}

func (m *misfit) Error() string {
	if len(m.path) == 0 {
		return m.problem
	}
	path := slices.Clone(m.path)
	slices.Reverse(path)
	return strings.Join(path, ".") + ": " + m.problem
}

func (m *misfit) under(key string) *misfit {
	m.path = append(m.path, key)
	return m
}

func must[T any](holds bool, format string, operand T) *misfit {
	if holds {
		return nil
	}
	return &misfit{problem: "must " + fmt.Sprintf(format, text(operand))}
}

// A checker holds a value from encoding/json to a schema, and fills in its defaults.
type checker struct {
	root          Object
	addedDefaults bool
	// targets holds each $ref that was followed, since a list follows the same one for every item.
	targets map[string]any
}

func newChecker(root Object) *checker {
	return &checker{root: root, targets: map[string]any{}}
}

func (c *checker) target(ref string) any {
	target, ok := c.targets[ref]
	if !ok {
		target = resolve(c.root, ref)
		c.targets[ref] = target
	}
	return target
}

func (c *checker) check(value, schema any) *misfit {
	if schema == false {
		return &misfit{problem: "is not allowed"}
	}
	o := as[Object](schema)
	for _, m := range o {
		if found := c.keyword(value, m.key, m.value); found != nil {
			return found
		}
	}
	switch value := value.(type) {
	case map[string]any:
		return c.members(value, o)
	case []any:
		prefix, items := as[[]any](o.get("prefixItems")), o.get("items")
		for i, item := range value {
			schema := items
			if i < len(prefix) {
				schema = prefix[i]
			}
			if found := c.check(item, schema); found != nil {
				return found.under(strconv.Itoa(i))
			}
		}
	}
	return nil
}

func (c *checker) keyword(value any, keyword string, operand any) *misfit {
	switch keyword {
	case "$ref":
		return c.check(value, c.target(as[string](operand)))
	case "type":
		return must(allows(operand, typeOf(value)), "be of type %s", operand)
	case "const":
		return must(contains([]any{operand}, value), "be %s", operand)
	case "enum":
		return must(contains(as[[]any](operand), value), "be one of %s", operand)
	case "not":
		return must(c.check(value, operand) != nil, "not fit %s", operand)
	case "allOf":
		for _, part := range as[[]any](operand) {
			if found := c.check(value, part); found != nil {
				return found
			}
		}
	case "anyOf", "oneOf":
		// The branch that got furthest is the one that the model most likely meant.
		furthest := &misfit{problem: "is not allowed"}
		for i, branch := range as[[]any](operand) {
			found := c.check(value, branch)
			if found == nil {
				return nil
			}
			if i == 0 || len(found.path) > len(furthest.path) {
				furthest = found
			}
		}
		return furthest
	}
	return checkBound(value, keyword, operand)
}

func (c *checker) members(value map[string]any, schema Object) *misfit {
	for _, name := range as[[]any](schema.get("required")) {
		if _, ok := value[as[string](name)]; !ok {
			return &misfit{[]string{as[string](name)}, "is required"}
		}
	}
	properties, declared := as[Object](schema.get("properties")), 0
	for _, m := range properties {
		if item, ok := value[m.key]; ok {
			declared++
			if found := c.check(item, m.value); found != nil {
				return found.under(m.key)
			}
		}
	}
	if declared < len(value) && (schema.has("propertyNames") || schema.has("additionalProperties")) {
		// The keys are sorted so that one value always gives one error.
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if properties.has(key) {
				continue
			}
			if found := cmp.Or(c.check(key, schema.get("propertyNames")), c.check(value[key], schema.get("additionalProperties"))); found != nil {
				return found.under(key)
			}
		}
	}
	for _, m := range properties {
		if _, ok := value[m.key]; !ok && as[Object](m.value).has("default") {
			// It is a copy, since Restore changes a value in place. A schema's JSON is valid.
			value[m.key], _ = decode([]byte(text(as[Object](m.value).get("default"))))
			c.addedDefaults = true
		}
	}
	return nil
}

// checkBound applies a keyword that holds for one type of value only.
func checkBound(value any, keyword string, operand any) *misfit {
	bound := as[json.Number](operand)
	limit := func() int { n, _ := bound.Int64(); return int(n) }
	switch value := value.(type) {
	case json.Number:
		switch keyword {
		case "minimum":
			return must(compare(value, bound) >= 0, "be at least %s", bound)
		case "maximum":
			return must(compare(value, bound) <= 0, "be at most %s", bound)
		case "exclusiveMinimum":
			return must(compare(value, bound) > 0, "be above %s", bound)
		case "exclusiveMaximum":
			return must(compare(value, bound) < 0, "be below %s", bound)
		case "multipleOf":
			step := exact(bound)
			return must(step.Sign() != 0 && step.Quo(exact(value), step).IsInt(), "be a multiple of %s", bound)
		}
	case string:
		switch keyword {
		case "minLength":
			return must(utf8.RuneCountInString(value) >= limit(), "have at least %s characters", bound)
		case "maxLength":
			return must(utf8.RuneCountInString(value) <= limit(), "have at most %s characters", bound)
		case "pattern":
			pattern, err := compiled(as[string](operand))
			return must(err == nil && pattern.MatchString(value), "match %s", operand)
		}
	case []any:
		switch keyword {
		case "minItems":
			return must(len(value) >= limit(), "have at least %s items", bound)
		case "maxItems":
			return must(len(value) <= limit(), "have at most %s items", bound)
		case "uniqueItems":
			seen := map[string]bool{}
			for _, item := range value {
				seen[text(item)] = true
			}
			if operand == true && len(seen) < len(value) {
				return &misfit{problem: "must have no item twice"}
			}
		}
	}
	return nil
}

func typeOf(value any) string {
	switch value := value.(type) {
	case map[string]any:
		return "object"
	case []any:
		return "array"
	case string:
		return "string"
	case bool:
		return "boolean"
	case json.Number:
		if strings.ContainsAny(string(value), ".eE") {
			return "number"
		}
		return "integer"
	}
	return "null"
}

// compare is exact, also where two numbers have the same nearest float64.
func compare(a, b json.Number) int {
	x, _ := a.Float64()
	y, _ := b.Float64()
	if x != y {
		return cmp.Compare(x, y)
	}
	return exact(a).Cmp(exact(b))
}

// exact gives zero for a number beyond the range of a float64, whose digits could fill the memory.
func exact(number json.Number) *big.Rat {
	value := new(big.Rat)
	if nearest, err := number.Float64(); err == nil && nearest != 0 {
		value.SetString(string(number))
	}
	return value
}

var patterns sync.Map // From a pattern's text to its *regexp.Regexp.

func compiled(source string) (*regexp.Regexp, error) {
	if known, ok := patterns.Load(source); ok {
		return known.(*regexp.Regexp), nil
	}
	pattern, err := regexp.Compile(source)
	if err == nil {
		patterns.Store(source, pattern)
	}
	return pattern, err
}
