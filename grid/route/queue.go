package route

// queue is a binary heap of numbered things, the least key first.
type queue []queued

type queued struct {
	key  int64
	item int32
}

func (q *queue) push(key int64, item int32) {
	*q = append(*q, queued{})
	heap, i := *q, len(*q)-1
	for ; i > 0 && heap[(i-1)/2].key > key; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = queued{key, item}
}

func (q *queue) pop() queued {
	heap, n := *q, len(*q)-1
	first, last, i := heap[0], heap[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		child += bit(heap[child+1].key < heap[child].key)
		if heap[child].key >= last.key {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *q = last, heap[:n]
	return first
}

// least returns the first key, or noCost.
func (q queue) least() int64 {
	if len(q) == 0 {
		return noCost
	}
	return q[0].key
}
