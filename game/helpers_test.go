package game_test

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
