module driver

go 1.24

require zerolayer v0.0.0

require google.golang.org/protobuf v1.36.12 // indirect

replace zerolayer => ../../../../packages/sdk-go
