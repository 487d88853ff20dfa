// In the kit, go.work supplies the engine. A course that grade new writes carries its own.
module basics

go 1.25.0
